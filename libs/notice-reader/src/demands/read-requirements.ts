import {
  distinct,
  gate,
  type Demand,
  type NoticeKind,
  type Requirements,
  type Span,
} from '@tw/vocabulary';
import { removalsIn, withEarlier } from '../amendments/added-demands';
import { readWording } from '../amendments/new-wording';
import { emptyFacts } from '../empty-facts';
import type { LotBook } from '../lots/lot-book';
import type { EvidenceLog } from '../haystack/evidence';
import { type Found, placed } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';
import { readClauses, readWaivers } from './clauses';
import { readConsortiumRule } from './consortium-rule';
import { readManagers } from './manager';
import { qualificationsNamedBy } from './named-qualifications';
import { asksOfFirm, trackOf } from './past-work';
import { readDemands } from './read-demands';

interface Context {
  kind: NoticeKind;
  publishedAt: number | null;
  lots: LotBook;
  log: EvidenceLog;
}

/** What is asked of every bidder. What is asked for one lot alone goes into the lot book. */
export function readRequirements(
  haystack: Haystack,
  { kind, publishedAt, lots, log }: Context,
): Requirements {
  const wording = kind === 'amendment' ? readWording(haystack) : null;
  const isCurrent = (span: Span) => !wording?.isSuperseded(span) && !wording?.isAsked(span);
  const asked = emptyFacts().requirements;

  function take<Name extends keyof Requirements>(
    name: Name,
    readings: Found<Requirements[Name]>[],
  ) {
    const { common, byLot } = lots.share(readings.filter(isCurrent));
    asked[name] = log.cite(`requirements.${name}`, common[0]) ?? asked[name];
    for (const [key, [own]] of byLot)
      lots.put(key, { requirements: { [name]: log.cite(`requirements.${name}`, own) } });
  }

  const removals = wording ? removalsIn(haystack).filter((one) => !wording.isAsked(one)) : [];
  const isAsked = (span: Span) =>
    isCurrent(span) && !removals.some(({ start, end }) => span.start < end && span.end > start);
  const { common, byLot, spans } = readDemands(haystack, lots, isAsked);
  const whole = (demand: Demand | null) =>
    wording ? withEarlier(haystack, spans, demand) : demand;
  for (const [key, demand] of byLot) lots.put(key, { requirements: { demand: whole(demand) } });
  for (const span of [...spans, ...removals]) log.mark('requirements.qualifications', span);
  const isReplaced = lots.titled.length > 0 && lots.titled.every((key) => byLot.has(key));
  asked.demand = spans.length > 0 ? whole(common) : (removals[0]?.demand ?? null);
  asked.qualifications = qualificationsNamedBy([isReplaced ? null : common, ...byLot.values()]);
  asked.consortiumAllowed = log.cite(
    'requirements.consortiumAllowed',
    readConsortiumRule(haystack),
  );

  take('manager', readManagers(haystack));
  for (const name of gate.options) {
    const isPastWork = name === 'pastWork';
    const clauses = readClauses(haystack, name, (hit) => !isPastWork || asksOfFirm(haystack, hit));
    take(name, clauses);
    if (isPastWork)
      take(
        'track',
        clauses.map((one) => placed(trackOf(one.value, publishedAt), one)),
      );
  }
  const waivers = readWaivers(haystack).filter((one) => isCurrent(one) && !asked[one.value]);
  for (const waiver of waivers) log.mark(`requirements.${waiver.value}`, waiver);
  asked.waived = distinct(waivers.map(({ value }) => value));
  return asked;
}
