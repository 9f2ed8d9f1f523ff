import type { MarketTally } from '@tw/contract';
import { orNull, plus } from '../blocks/figures';
import type { Market } from './market';

function countBy({ projectId }: Market, keys: Int32Array, size: number) {
  const notices = new Int32Array(size);
  const projects = new Int32Array(size);
  const lastProject = new Int32Array(size);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] ?? -1;
    if (key < 0) continue;
    const project = projectId[at] ?? 0;
    notices[key] = (notices[key] ?? 0) + 1;
    projects[key] = (projects[key] ?? 0) + Number(lastProject[key] !== project);
    lastProject[key] = project;
  }
  return { notices, projects };
}

function sumBy(market: Market, field: keyof Market['stating'], keys: Int32Array, size: number) {
  const [places, amounts] = [market.stating[field], market[field]];
  const sums = new Float64Array(size).fill(NaN);
  for (let nth = 0; nth < places.length; nth++) {
    const at = places[nth] ?? 0;
    const key = keys[at] ?? -1;
    if (key >= 0) sums[key] = plus(sums[key], amounts[at]);
  }
  return sums;
}

/** `keys` puts each notice of the market in a group under `size`, or in none with -1. */
export function tallyBy(market: Market, keys: Int32Array, size: number) {
  const { notices, projects } = countBy(market, keys, size);
  const budgetFen = sumBy(market, 'budgetFen', keys, size);
  const awardFen = sumBy(market, 'awardFen', keys, size);
  const of = (key: number): MarketTally => ({
    notices: notices[key] ?? 0,
    projects: projects[key] ?? 0,
    budgetFen: orNull(budgetFen[key]),
    awardFen: orNull(awardFen[key]),
  });
  return { projects, awardFen, of };
}

/** Tallies the notices from day `first` to day `last`, or else all, and counts their amounts too. */
export function tally(market: Market, first = -Infinity, last = Infinity) {
  const { day: days, projectId } = market;
  let [notices, projects, lastProject] = [0, 0, 0];
  let [budgets, budgetFen, awards, awardFen] = [0, 0, 0, 0];
  for (let at = 0; at < days.length; at++) {
    const day = days[at] || -Infinity;
    if (day < first || day > last) continue;
    const project = projectId[at] ?? 0;
    notices++;
    projects += Number(project !== lastProject);
    lastProject = project;
    const budget = market.budgetFen[at] ?? NaN;
    if (!Number.isNaN(budget)) {
      budgets++;
      budgetFen += budget;
    }
    const award = market.awardFen[at] ?? NaN;
    if (!Number.isNaN(award)) {
      awards++;
      awardFen += award;
    }
  }
  return {
    notices,
    projects,
    budgets,
    awards,
    budgetFen: budgets > 0 ? budgetFen : null,
    awardFen: awards > 0 ? awardFen : null,
  };
}
