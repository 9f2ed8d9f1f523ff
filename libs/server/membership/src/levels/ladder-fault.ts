import { levelLimits, limitWords, offersMore } from '@tw/contract';
import { rightLabels } from '@tw/vocabulary';
import type { Level } from './level';

function shortfall(lower: Level, higher: Level) {
  const right = lower.rights.granted.find((granted) => !higher.rights.granted.includes(granted));
  if (right) return `${lower.name}有“${rightLabels[right]}”，${higher.name}也必须有`;
  const limit = levelLimits
    // The registered user's rights hold wherever a paid level's do not, so provinces take nothing away.
    .filter((name) => name !== 'provinces' || lower.rank > 0)
    .find((name) => offersMore(lower.rights, higher.rights, name));
  return limit && `${higher.name}的“${limitWords[limit].label}”不能少于${lower.name}`;
}

/** Why these levels, lowest first, cannot be sold, if they cannot. Paying more never gives less. */
export function ladderFault([base, ...paid]: readonly [Level, ...Level[]]) {
  const ladder = [base, ...paid];
  if (new Set(ladder.map(({ name }) => name)).size < ladder.length) return '已有同名的等级';
  if (base.priceFen > 0 || base.rights.provinces !== null) return `${base.name}须免费且不限省份`;
  if (paid.some(({ priceFen }) => priceFen === 0)) return '付费等级的价格须大于 0';
  return paid.map((level, index) => shortfall(ladder[index] ?? base, level)).find(Boolean);
}
