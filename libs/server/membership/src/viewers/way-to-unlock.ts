import {
  dayMs,
  shanghaiDay,
  startOfShanghaiDay,
  type Limit,
  type Right,
  type Rights,
  type UpgradeHint,
} from '@tw/vocabulary';
import { cheapestWith, provincesLeftOf, type Level } from '../levels/level';

export interface LockedNotice {
  province: string | null;
  publishedAt: number | null;
}

interface Held {
  rank: number;
  rights: Rights;
  provinces: string[] | null;
}

interface Lock {
  lacking: Right | Limit;
  notice: LockedNotice | undefined;
  now: number;
}

/** The cheapest thing that opens the lock: a province to add, or a level that reaches this very notice. */
export function wayToUnlock(
  ladder: readonly Level[],
  held: Held,
  { lacking, notice, now }: Lock,
): UpgradeHint {
  const { rights, provinces } = held;
  const province = notice?.province ?? undefined;
  const ageMs = startOfShanghaiDay(shanghaiDay(now)) - (notice?.publishedAt ?? now);
  const reachesBack = ({ historyDays }: Rights) => ageMs <= (historyDays ?? Infinity) * dayMs;
  const isOutside = province !== undefined && provinces !== null && !provinces.includes(province);
  const provincesNeeded = (provinces?.length ?? 0) + Number(isOutside);

  // Where the level itself has what is lacking, it is the member's provinces that fall short.
  const hasIt =
    rights.granted.some((granted) => granted === lacking) ||
    (lacking === 'fullNoticesPerDay' && rights.fullNoticesPerDay === null);
  const short = hasIt && provinces ? 'provinces' : lacking;
  if (
    short === 'provinces' &&
    isOutside &&
    reachesBack(rights) &&
    provincesLeftOf(rights, provinces) > 0
  )
    return { lacking: short, level: null, province, hasFreeSlot: true };

  const reaching = ladder.filter(
    ({ rights: offered }) =>
      reachesBack(offered) && provincesNeeded <= (offered.provinces ?? Infinity),
  );
  const level = cheapestWith(reaching, held, short);
  return { lacking: short, level: level ? { id: level.id, name: level.name } : null, province };
}
