import { offersMore, periodUnits } from '@tw/contract';
import type { Limit, Right, Rights } from '@tw/vocabulary';

export interface Level {
  id: number;
  /** Fixed for good, since the order of past periods follows from it. 0 is the registered user. */
  rank: number;
  name: string;
  priceFen: number;
  timeRange: number;
  unit: keyof typeof periodUnits;
  rights: Rights;
}

export const daysOf = ({ timeRange, unit }: Level) => timeRange * periodUnits[unit].days;

export const provincesLeftOf = ({ provinces: most }: Rights, chosen: readonly string[] | null) =>
  most === null || chosen === null ? 0 : Math.max(0, most - chosen.length);

/** A level at or under the member's own would only wait its turn, so it unlocks nothing today. */
export function cheapestWith(
  levels: readonly Level[],
  held: { rank: number; rights: Rights },
  lacking: Right | Limit,
) {
  return levels
    .filter(({ rank, rights }) => rank > held.rank && offersMore(rights, held.rights, lacking))
    .sort((a, b) => a.priceFen / daysOf(a) - b.priceFen / daysOf(b))
    .at(0);
}
