import type {
  Certificate,
  Demand,
  Finding,
  FindingLeaf,
  Fit,
  FitReason,
  FitVerdict,
} from '@tw/vocabulary';
import { coverOf, type Cover } from './cover';
import type { Ask } from './demand';
import { validUntil, type Holdings } from './holdings';

type Compared = Extract<FindingLeaf, Certificate>;
type Result = Compared['result'];

const bestFirst: Result[] = ['met', 'unsure', 'unlisted', 'expired', 'tooLow', 'missing'];
const results: Record<Cover, Result> = {
  covers: 'met',
  unsure: 'unsure',
  tooLow: 'tooLow',
  other: 'missing',
};

function compare(wanted: Certificate, { held: all, licencesListed }: Holdings, at: number) {
  let best: Compared = { ...wanted, result: 'missing', held: null };
  for (const held of all) {
    const cover = coverOf(held, wanted, licencesListed);
    if (cover === 'other') continue;
    const result = cover !== 'tooLow' && validUntil(held) < at ? 'expired' : results[cover];
    if (bestFirst.indexOf(result) < bestFirst.indexOf(best.result))
      best = { ...wanted, result, held };
  }
  // Until it is asked, a company may have left out a licence, or a second sub-type of a trade.
  const mayHold =
    wanted.type === 'licence' ||
    (wanted.subtype !== null && all.some(({ name }) => name === wanted.name));
  if (best.result === 'missing' && mayHold && !licencesListed) best.result = 'unlisted';
  return best;
}

function findingOf(demand: Demand, holdings: Holdings, at: number): Finding {
  if ('of' in demand)
    return { type: demand.type, of: demand.of.map((part) => findingOf(part, holdings, at)) };
  return demand.type === 'unread' ? demand : compare(demand, holdings, at);
}

const leafReasons: Record<Result, FitReason> = {
  met: 'met',
  unsure: 'gradeUnclear',
  unlisted: 'licencesUnlisted',
  expired: 'expired',
  tooLow: 'tooLow',
  missing: 'missing',
};

/** From the best to the worst. Any-of takes the best of its parts, and all-of the worst. */
const verdicts: Record<FitReason, FitVerdict> = {
  met: 'eligible',
  licencesUnlisted: 'unknown',
  gradeUnclear: 'unknown',
  linkUnclear: 'unknown',
  partlyUnread: 'unknown',
  needsConsortium: 'unknown',
  consortiumUnstated: 'unknown',
  nothingHeld: 'unknown',
  lotUnread: 'unknown',
  nothingRead: 'unknown',
  expired: 'ineligible',
  tooLow: 'ineligible',
  missing: 'ineligible',
};
const reasons = Object.keys(verdicts) as FitReason[];
const inOrder = (some: FitReason[]) => reasons.filter((reason) => some.includes(reason));
const fitOf = (reason: FitReason): Fit => ({ verdict: verdicts[reason], reason });

function reasonOf(finding: Finding): FitReason {
  if (finding.type === 'unread') return 'partlyUnread';
  if (!('of' in finding)) return leafReasons[finding.result];
  const parts = inOrder(finding.of.map(reasonOf));
  const [best = 'met', worst = 'met'] = [parts[0], parts.at(-1)];
  if (finding.type === 'any') return best;
  return finding.type === 'all' || verdicts[best] === verdicts[worst] ? worst : 'linkUnclear';
}

/** A member of a consortium must itself be qualified for the part that it takes on. */
function meetsAPart(finding: Finding): boolean {
  if ('of' in finding) return finding.of.some(meetsAPart);
  return finding.type !== 'unread' && ['met', 'unsure'].includes(finding.result);
}

/** Whether a company may bid for one lot. `at` is when its certificates must be valid: the deadline, else now. */
export function judgeLot(
  { demand, consortiumAllowed }: Ask,
  holdings: Holdings,
  at: number,
): Fit & { finding: Finding | null } {
  if (!demand) return { ...fitOf('nothingRead'), finding: null };
  const finding = findingOf(demand, holdings, at);
  let reason = holdings.held.length === 0 ? 'nothingHeld' : reasonOf(finding);
  if (verdicts[reason] === 'ineligible' && consortiumAllowed !== false && meetsAPart(finding))
    reason = consortiumAllowed ? 'needsConsortium' : 'consortiumUnstated';
  return { ...fitOf(reason), finding };
}

/** 资质符合 needs one lot that the company may bid for, and 资质不符 needs every lot to shut it out. */
export function judge(lots: Ask[], holdings: Holdings, at: number): Fit {
  const [best = 'nothingRead'] = inOrder(lots.map((lot) => judgeLot(lot, holdings, at).reason));
  return fitOf(best === 'nothingRead' && lots.some(({ demand }) => demand) ? 'lotUnread' : best);
}
