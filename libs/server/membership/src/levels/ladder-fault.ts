import { levelLimits, limitWords, offersMore, right, rightLabels, isLimit } from '@tw/contract';
import type { Level } from './level';

function shortfall(lower: Level, higher: Level) {
  // The registered user's provinces are no right: theirs are the rights that hold everywhere.
  const limits = levelLimits.filter((limit) => limit !== 'provinces' || lower.rank > 0);
  const lacking = [...limits, ...right.options].find((offer) =>
    offersMore(lower.rights, higher.rights, offer),
  );
  if (!lacking) return undefined;
  return isLimit(lacking)
    ? `${higher.name}的“${limitWords[lacking].label}”不能少于${lower.name}`
    : `${lower.name}有“${rightLabels[lacking]}”，${higher.name}也必须有`;
}

/** Why these levels, lowest first, cannot be sold, if they cannot. Paying more never gives less. */
export function ladderFault([base, ...paid]: readonly [Level, ...Level[]]) {
  const ladder = [base, ...paid];
  if (new Set(ladder.map(({ name }) => name)).size < ladder.length) return '已有同名的等级';
  if (base.priceFen > 0 || base.rights.provinces !== null) return `${base.name}须免费且不限省份`;
  if (paid.some(({ priceFen }) => priceFen === 0)) return '付费等级的价格须大于 0';
  return paid.map((level, index) => shortfall(ladder[index] ?? base, level)).find(Boolean);
}
