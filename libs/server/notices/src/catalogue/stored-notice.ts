import { demandKey, type Matchable } from '@tw/matching';
import {
  byFact,
  distinct,
  judgedKinds,
  lotsOf,
  rangedFacts,
  termFields,
  valueAt,
} from '@tw/vocabulary';
import { partiesOf } from '../organisations/parties';
import { callsForBids } from '../projects/member';
import { closingOf, type Settled } from '../projects/placement';
import { numberKeyOf, titleKeyOf } from '../projects/subject';
import { stated } from '../records/layers';
import type { Facts } from '../records/notice-record';
import type { StoredRecord } from '../records/records.repository';
import { hashOf } from '../storage/hash-of';
import type { NoticeRow } from '../storage/tables';
import { agreedTerms, budgetOf, certificateNames } from '../terms/call-terms';
import { changesIn } from '../terms/changes';
import type { Composed } from './compose';

/** A notice that is yet to be placed in a project. */
export interface LooseNotice extends Omit<
  NoticeRow,
  'projectId' | 'standing' | 'round' | 'countedBudgetFen' | 'countedAwardFen'
> {
  facts: Facts;
}

export interface StoredNotice extends LooseNotice, Settled {
  projectId: number;
}

/** The columns by which a notice is folded, linked and analysed. */
const narrowColumns = ({ collection, title, publishedAt, facts }: Composed) => ({
  collection,
  title,
  publishedAt,
  kind: facts.kind,
  province: facts.province,
  city: facts.city,
  county: facts.county,
  industry: facts.industry,
  workType: facts.workType,
  method: facts.method,
  projectNo: facts.projectNo,
  buyer: facts.buyer,
  titleKey: titleKeyOf(title),
  numberKey: numberKeyOf(facts.projectNo),
});

/** All of a notice that does not depend on where its records are stored. */
export const draftOf = (notice: Composed) => ({
  columns: narrowColumns(notice),
  facts: notice.facts,
});

export type Draft = ReturnType<typeof draftOf>;

export function looseNotice(
  lead: StoredRecord,
  records: StoredRecord[],
  draft: Draft,
  now: number,
): LooseNotice {
  const sites = distinct(records.map(({ site }) => site))
    .sort()
    .join(' ');
  const columns = Object.assign({}, draft.columns, { sites, leadRecordId: lead.id });
  const identities = distinct(records.map(({ identity }) => identity));
  const said = hashOf([columns, stated(draft.facts), identities]);
  return Object.assign(columns, {
    id: lead.noticeId,
    facts: draft.facts,
    digest: said,
    storedAt: now,
  });
}

/** The doubts about a notice's own offers and sums, and about its terms as they hold today. */
export function doubtsOf({ facts, placement: { terms } }: StoredNotice) {
  if (terms === facts) return facts.doubts;
  return [...facts.doubts.filter(({ field }) => !(field in termFields)), ...terms.doubts];
}

/** A doubtful sum is null, and the budget does not stand in for a doubtful award. */
export function amountOf({ collection, facts, placement }: StoredNotice) {
  const budgetFen = budgetOf(placement.terms);
  if (collection !== 'notice') return { amountFen: budgetFen, amountKind: 'investment' as const };
  if (facts.awardFen !== null || facts.doubts.some(({ field }) => field.startsWith('award')))
    return { amountFen: facts.awardFen, amountKind: 'award' as const };
  return { amountFen: budgetFen, amountKind: 'budget' as const };
}

/** Null for a notice that calls for no bids: the qualifications that a result names are its winner's. */
export const asksOfNotice = ({ collection, kind, placement }: StoredNotice) =>
  collection === 'notice' && judgedKinds.includes(kind)
    ? lotsOf(placement.terms).map(({ requirements }) => requirements)
    : null;

function figuresOf({ facts, placement }: StoredNotice) {
  const terms = agreedTerms(placement.terms);
  return byFact(
    rangedFacts,
    ({ path }) => valueAt(path in terms ? terms : facts, path) as number | null,
  );
}

export const toMatchable = (notice: StoredNotice, text: string): Matchable => ({
  id: notice.id,
  projectId: notice.projectId,
  collection: notice.collection,
  title: notice.title,
  text,
  kind: notice.kind,
  province: notice.province,
  city: notice.city,
  county: notice.county,
  workType: notice.workType,
  method: notice.method,
  industry: notice.industry,
  qualifications: certificateNames(notice.placement.terms),
  demand: demandKey(asksOfNotice(notice)),
  stage: notice.facts.stage,
  projectType: notice.facts.projectType,
  parties: partiesOf(notice).map(({ role, name }) => ({ role, name })),
  publishedAt: notice.publishedAt,
  amountFen: amountOf(notice).amountFen,
  figures: figuresOf(notice),
  deadline: closingOf(notice.placement),
});

/** How today's terms of a call differ from those that it states. */
export const changedSince = ({ kind, facts, placement }: StoredNotice) =>
  callsForBids(kind) ? changesIn({ before: facts, after: placement.terms }) : [];
