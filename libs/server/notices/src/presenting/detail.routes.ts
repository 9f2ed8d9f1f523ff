import { getNotice, type NoticeContent } from '@tw/contract';
import { hitSpans, type WordQuery } from '@tw/matching';
import { rightsIn } from '@tw/server-membership';
import { route, type Viewer } from '@tw/server-platform';
import { deadlinesOfLots, lotsOf, noticeQuery } from '@tw/vocabulary';
import { pagesOf } from '../catalogue/loading';
import { changedSince, doubtsOf } from '../catalogue/stored-notice';
import { correctionOf } from '../decisions/rulings';
import { inOrder } from '../projects/member';
import { complete } from '../records/layers';
import { missingNotice } from './access';
import { evidenceFor } from './evidence';
import { present, timelineEntryOf, type Presented } from './present';
import type { Presenter } from './presenter';

const longestTimeline = 100;
const mostHits = 1000;

export function createDetails({
  platform: { clock, traces },
  membership,
  repositories,
  summaries,
}: Presenter) {
  const { notices, records, marks, decisions, formerPages } = repositories;

  async function timelineOf(own: Presented, viewer: Viewer) {
    const members = new Map(
      (await notices.ofProjects([own.projectId])).map((notice) => [notice.id, notice]),
    );
    const ordered = inOrder([...members.values()]).flatMap(({ id }) => members.get(id) ?? []);
    const start = Math.max(0, ordered.findIndex(({ id }) => id === own.id) - longestTimeline / 2);
    const shown = ordered
      .slice(start, start + longestTimeline)
      .flatMap((notice) => present(notice, viewer, clock.now()) ?? []);
    return {
      timeline: shown.map(timelineEntryOf),
      timelineOmitted: ordered.length - shown.length,
    };
  }

  /** The body as stored, and its evidence for the facts as stored, since masking changes both. */
  async function sourceOf({ id, facts, leadRecordId }: Presented) {
    const [stored] = await notices.byIds([id]);
    const own = (await records.byNotice([id])).get(id);
    const { body, evidence } = await records.body(leadRecordId);
    const read = complete(own?.find((record) => record.id === leadRecordId)?.reading ?? {});
    return { own, body, evidence: evidenceFor(stored?.facts ?? facts, read, evidence) };
  }

  async function contentOf(
    notice: Presented,
    viewer: Viewer,
    words: WordQuery,
  ): Promise<NoticeContent> {
    const { id, facts, placement, contactsMasked } = notice;
    const { own, body, evidence } = await sourceOf(notice);
    const lots = lotsOf(placement.terms);
    return {
      facts,
      lots,
      deadlines: deadlinesOfLots(lots, clock.now()),
      doubts: doubtsOf(notice),
      changes: placement.changes,
      changedSince: changedSince(notice),
      body: { ...body, text: notice.mask(body.text) },
      evidence,
      bodyHits: hitSpans(words, body.text).slice(0, mostHits),
      corrected: Object.keys(correctionOf(own, (await decisions.rulings([id])).get(id))),
      contactsMasked,
      // An address that is no web page never becomes a link.
      sources: pagesOf(own).flatMap(({ site, ...page }) =>
        site === null ? [] : { site, ...page },
      ),
      ...(await timelineOf(notice, viewer)),
    };
  }

  async function quotaOf(viewer: Viewer, { province }: Presented) {
    const limit = rightsIn(viewer, province).fullNoticesPerDay;
    return limit === null
      ? null
      : { limit, used: (await membership.usage(viewer)).fullNotices.used };
  }

  async function detailOf(id: number, viewer: Viewer, mark: string[] = []) {
    const notice = await summaries.presentOne(await formerPages.idNow(id), viewer);
    const inFull = await membership.takeFullNotice(viewer, notice);

    const words = noticeQuery.parse({ anyWords: mark.filter(Boolean) });
    const [summary] = await summaries.summarise([notice], viewer, { ...words, scope: 'title' });
    if (!summary) throw missingNotice();
    const lacking = inFull ? notice.contactsMasked && 'contacts' : 'fullNoticesPerDay';
    return {
      ...summary,
      content: inFull ? await contentOf(notice, viewer, words) : null,
      upgrade: lacking ? await membership.upgradeHint(viewer, lacking, notice) : null,
      quota: await quotaOf(viewer, notice),
    };
  }

  /** What a notice itself says, without its project. Null once the day's full notices are used up. */
  async function wordingOf(id: number, viewer: Viewer) {
    const notice = await summaries.presentOne(id, viewer);
    if (!(await membership.takeFullNotice(viewer, notice))) return null;
    const [summary] = await summaries.summarise([notice], viewer);
    if (!summary) throw missingNotice();
    const { body, evidence } = await sourceOf(notice);
    const lots = lotsOf(notice.placement.terms);
    return { summary, facts: notice.facts, lots, text: notice.mask(body.text), evidence };
  }

  const readRoute = route(getNotice, async ({ input: { id, mark }, viewer }) => {
    const detail = await detailOf(id, viewer, mark);
    if (!detail.content) return detail;
    const { userId } = viewer;
    await traces.leave(userId, () =>
      marks.add(userId, ['read', 'visited'], [detail.id], clock.now()),
    );
    return { ...detail, read: true };
  });

  return { routes: [readRoute], detailOf, wordingOf };
}
