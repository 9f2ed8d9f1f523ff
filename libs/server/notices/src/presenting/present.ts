import type { NoticeSummary, TimelineEntry } from '@tw/contract';
import { hitSpans, snippetOf, type WordQuery } from '@tw/matching';
import type { Viewer } from '@tw/server-platform';
import { closeOfLots, distinct, lotsOf } from '@tw/vocabulary';
import { amountOf, doubtsOf, type StoredNotice } from '../catalogue/stored-notice';
import { awardsOf } from '../organisations/parties';
import { nextDeadlineAt, statusAt } from '../projects/placement';
import { hasRight, lackingFor } from './access';
import { maskFacts, maskValues, textMask } from './masking';

/** A notice as one member may see it. Summaries and details are drawn from this alone. */
export interface Presented extends StoredNotice {
  contactsMasked: boolean;
  /** For any text of the notice's body. */
  mask(text: string): string;
}

/** Null where the member's level does not reach the notice. */
export function present(notice: StoredNotice, viewer: Viewer, now: number): Presented | null {
  if (lackingFor(viewer, notice, now)) return null;
  if (hasRight(viewer, notice, 'contacts'))
    return { ...notice, contactsMasked: false, mask: (text) => text };
  const [facts, mask] = [maskFacts(notice.facts), textMask(notice.facts.contacts)];
  const { terms, changes } = notice.placement;
  const placement = {
    ...notice.placement,
    terms: terms === notice.facts ? facts : maskValues(terms, mask),
    changes: maskValues(changes, mask),
  };
  const title = textMask([])(notice.title);
  return { ...notice, title, facts, placement, contactsMasked: true, mask };
}

const outlineOf = (notice: Presented) => ({
  id: notice.id,
  collection: notice.collection,
  kind: notice.kind,
  title: notice.title,
  publishedAt: notice.publishedAt,
  round: notice.placement.round,
  projectType: notice.facts.projectType,
  stage: notice.facts.stage,
  winners: distinct(awardsOf(notice.facts).flatMap(({ members }) => members)),
  ...amountOf(notice),
});

export const timelineEntryOf = (notice: Presented): TimelineEntry => ({
  ...outlineOf(notice),
  changes: notice.placement.changes,
  replaced: notice.placement.replaced,
});

interface Setting {
  now: number;
  marks: Pick<NoticeSummary, 'read' | 'starred' | 'muted' | 'memberPublished'>;
  fit: NoticeSummary['fit'];
  /** The words to mark, and the body in which to find a snippet. */
  words?: WordQuery;
  text?: string;
}

export function summaryOf(
  notice: Presented,
  { now, marks, fit, words, text }: Setting,
): NoticeSummary {
  const { kind, facts, placement } = notice;
  const { province, city, county, industry, workType, method, projectNo, buyer, agent, awardRate } =
    facts;
  const lots = lotsOf(placement.terms);
  const doubtful = distinct(doubtsOf(notice).map(({ field }) => field));
  return {
    ...outlineOf(notice),
    ...{
      province,
      city,
      county,
      industry,
      workType,
      method,
      projectNo,
      buyer,
      agent,
      awardRate,
    },
    ...marks,
    fit,
    projectId: notice.projectId,
    status: statusAt(now, kind, placement),
    nextDeadline: nextDeadlineAt(now, kind, placement),
    bidsCloseAt: doubtful.includes('deadlines.bids') ? null : closeOfLots(lots),
    lotCount: lots.length,
    suspendedLots: lots.filter(({ suspended }) => suspended).length,
    doubtful,
    amended: placement.amended,
    latestChanges: facts.revisions?.at(-1)?.changes ?? placement.changes,
    titleHits: words ? hitSpans(words, notice.title) : [],
    snippet: words && text ? snippetOf(words, text, notice.mask) : null,
  };
}
