import type { MarketOutlier } from '@tw/contract';
import type { MarketNotice } from './market-notice';
import { medianOf } from './tally';

export type Outlier = Omit<MarketOutlier, 'title'>;

/** 1,000亿元, which is absurd in a market of any size. */
const ceilingFen = 1e13;
const leastToJudge = 5;

/** Markets have long tails, so an amount must both dwarf the median and sway the total. */
const swamps = (fen: number, medianFen: number, smallerFen: number) =>
  (fen >= 100 * medianFen && fen > smallerFen) ||
  (fen >= 1000 * medianFen && fen > smallerFen / 10);

/** Weighing each amount against the smaller ones alone keeps two absurd amounts from hiding each other. */
function leastAbsurd(amounts: number[]) {
  const ascending = amounts.filter((fen) => fen > 0).sort((a, b) => a - b);
  const medianFen = medianOf(ascending);
  if (medianFen === null || ascending.length < leastToJudge) return ceilingFen;
  let smallerFen = 0;
  for (const fen of ascending) {
    if (swamps(fen, medianFen, smallerFen)) return Math.min(fen, ceilingFen);
    smallerFen += fen;
  }
  return ceilingFen;
}

export const findOutliers = (notices: MarketNotice[]): Outlier[] =>
  (['awardFen', 'budgetFen'] as const).flatMap((field) => {
    const least = leastAbsurd(notices.flatMap((notice) => notice[field] ?? []));
    return notices.flatMap(({ id, [field]: fen }) =>
      fen !== null && fen >= least ? { noticeId: id, field, fen } : [],
    );
  });

/** The notices and their wins stay; only the amounts become unknown. */
export function withoutOutliers(notices: MarketNotice[], outliers: Outlier[]): MarketNotice[] {
  const flagged = new Set(outliers.map(({ noticeId, field }) => `${noticeId} ${field}`));
  return notices.map((notice) => ({
    ...notice,
    ...(flagged.has(`${notice.id} budgetFen`) && { budgetFen: null }),
    ...(flagged.has(`${notice.id} awardFen`) && {
      awardFen: null,
      wins: notice.wins.map((win) => ({ ...win, fen: null })),
    }),
  }));
}
