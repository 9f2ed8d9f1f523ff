import {
  dayMs,
  startOfShanghaiDay,
  type FitFinding,
  type FitReason,
  type FitVerdict,
  type HeldQualification,
} from '@tw/contract';
import { coverOf, type Cover } from './cover';
import type { Demand, Wanted } from './demand';

export interface Judgement {
  verdict: FitVerdict;
  reason: FitReason;
  /** For each group of the demand, how the company stands to each of its alternatives. */
  groups: FitFinding[][];
}

export const validUntil = ({ expiresOn }: HeldQualification) =>
  expiresOn === null ? Infinity : startOfShanghaiDay(expiresOn) + dayMs - 1;

const bestFirst = ['met', 'unsure', 'expired', 'tooLow', 'missing'] as const;
const standings: Record<Cover, FitFinding['standing']> = {
  covers: 'met',
  unsure: 'unsure',
  tooLow: 'tooLow',
  other: 'missing',
};

const rankOf = ({ standing }: FitFinding) => bestFirst.indexOf(standing);
const bestOf = (findings: FitFinding[]) =>
  bestFirst[Math.min(...findings.map(rankOf))] ?? 'missing';

function findingOf(wanted: Wanted, holdings: HeldQualification[], at: number): FitFinding {
  let best: FitFinding = { ...wanted, standing: 'missing', held: null };
  for (const held of holdings) {
    const cover = coverOf(held, wanted);
    if (cover === 'other') continue;
    const hasLapsed = cover !== 'tooLow' && validUntil(held) < at;
    const finding: FitFinding = {
      ...wanted,
      standing: hasLapsed ? 'expired' : standings[cover],
      held,
    };
    if (rankOf(finding) < rankOf(best)) best = finding;
  }
  return best;
}

function reasonOf({ consortiumAllowed }: Demand, groups: FitFinding[][]): FitReason {
  const best = groups.map(bestOf);
  const failed = best.filter((standing) => standing !== 'met' && standing !== 'unsure');
  if (failed.length === 0) return best.includes('unsure') ? 'gradeUnclear' : 'met';
  // A member of a consortium must itself be qualified for the part that it takes on.
  if (failed.length < best.length && consortiumAllowed !== false)
    return consortiumAllowed ? 'needsConsortium' : 'consortiumUnstated';
  if (failed.includes('missing')) return 'missing';
  return failed.includes('tooLow') ? 'tooLow' : 'expired';
}

const verdicts: Record<FitReason, FitVerdict> = {
  met: 'eligible',
  missing: 'ineligible',
  tooLow: 'ineligible',
  expired: 'ineligible',
  gradeUnclear: 'unknown',
  needsConsortium: 'unknown',
  consortiumUnstated: 'unknown',
  nothingRead: 'unknown',
  nothingHeld: 'unknown',
};

/** Whether a company may bid. `at` is when its qualifications must be valid: the deadline, else now. */
export function judge(demand: Demand, holdings: HeldQualification[], at: number): Judgement {
  const groups = demand.groups.map((group) =>
    group.map((wanted) => findingOf(wanted, holdings, at)),
  );
  const because = (reason: FitReason) => ({ verdict: verdicts[reason], reason, groups });
  if (groups.length === 0) return because('nothingRead');
  return because(holdings.length === 0 ? 'nothingHeld' : reasonOf(demand, groups));
}
