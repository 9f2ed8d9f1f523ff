import type { MarketTally } from '@tw/contract';
import { orNull, plus } from '../blocks/figures';
import type { Market } from './market';

/** Tallies a market in one pass. `keys` puts each notice in a group under `size`, or in none with -1. */
export function tallyBy(market: Market, keys: Int32Array, size: number) {
  const notices = new Int32Array(size);
  const projects = new Int32Array(size);
  const lastProject = new Int32Array(size);
  const budgetFen = new Float64Array(size).fill(NaN);
  const awardFen = new Float64Array(size).fill(NaN);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] ?? -1;
    if (key < 0) continue;
    notices[key] = (notices[key] ?? 0) + 1;
    budgetFen[key] = plus(budgetFen[key], market.budgetFen[at]);
    awardFen[key] = plus(awardFen[key], market.awardFen[at]);
    const project = market.projectId[at] ?? 0;
    if (lastProject[key] !== project) projects[key] = (projects[key] ?? 0) + 1;
    lastProject[key] = project;
  }
  const of = (key: number): MarketTally => ({
    notices: notices[key] ?? 0,
    projects: projects[key] ?? 0,
    budgetFen: orNull(budgetFen[key]),
    awardFen: orNull(awardFen[key]),
  });
  return { projects, awardFen, of };
}

export const tally = (market: Market) => tallyBy(market, new Int32Array(market.id.length), 1).of(0);
