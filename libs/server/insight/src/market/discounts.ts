import type { MarketNotice } from './market-notice';
import { groupBy, medianOf, tally } from './tally';

/** Outside the first floor and `deepestCredible`, the two amounts are seldom for the same lots. */
const bandFloors = [
  { label: '高于预算', min: -0.2 },
  { label: '0–2%', min: 0 },
  { label: '2%–5%', min: 0.02 },
  { label: '5%–10%', min: 0.05 },
  { label: '10%–20%', min: 0.1 },
  { label: '20%–50%', min: 0.2 },
];
const deepestCredible = 0.5;

function pairOf(project: MarketNotice[]) {
  const { budgetFen, awardFen } = tally(project);
  const award = project.find((notice) => notice.awardFen !== null);
  if (!budgetFen || !awardFen || !award) return [];
  const discount = (budgetFen - awardFen) / budgetFen;
  const band = bandFloors.findLast(({ min }) => discount >= min);
  const allPriced = project.every(
    ({ wins, awardFen: sum }) =>
      wins.every(({ fen }) => fen !== null) ||
      (sum !== null && wins.every(({ fen }) => fen === null)),
  );
  return {
    noticeId: award.id,
    budgetFen,
    awardFen,
    discount,
    band: allPriced && discount <= deepestCredible ? band : undefined,
    notices: project.filter((notice) => (notice.budgetFen ?? notice.awardFen) !== null).length,
  };
}

/** How far below its budget each project was awarded. */
export function discountsOf(notices: MarketNotice[], top: number) {
  const pairs = [...groupBy(notices, ({ projectId }) => projectId).values()].flatMap(pairOf);
  const compared = pairs
    .filter(({ band }) => band)
    .sort((a, b) => b.discount - a.discount || a.noticeId - b.noticeId);
  return {
    notices: compared.reduce((sum, pair) => sum + pair.notices, 0),
    projects: compared.length,
    incomparable: pairs.length - compared.length,
    median: medianOf(compared.map(({ discount }) => discount)),
    bands: bandFloors.map((band) => ({
      label: band.label,
      projects: compared.filter((pair) => pair.band === band).length,
    })),
    deepest: compared.slice(0, top).map(({ noticeId, budgetFen, awardFen, discount }) => ({
      noticeId,
      budgetFen,
      awardFen,
      discount,
    })),
  };
}
