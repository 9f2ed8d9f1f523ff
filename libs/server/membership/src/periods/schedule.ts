import { dayMs } from '@tw/vocabulary';

/** Days of a level, bought or given. */
export interface Grant {
  levelId: number;
  rank: number;
  grantedAt: number;
  days: number;
  provinces: string[] | null;
  /** From then on it runs no more. The time that it has run stays spent. */
  revokedAt: number | null;
}

export interface Period<G extends Grant = Grant> {
  grant: G;
  startsAt: number;
  endsAt: number;
}

/**
 * When each grant runs. The highest level goes first and interrupts a lower one, which takes up its
 * remaining time afterwards; grants of one level follow each other in the order of their granting.
 */
export function schedule<G extends Grant>(grants: readonly G[]): Period<G>[] {
  const byPriority = [...grants].sort((a, b) => b.rank - a.rank || a.grantedAt - b.grantedAt);
  const periods: Period<G>[] = [];
  for (const grant of byPriority) {
    periods.push(...fillGaps(periods, grant));
    periods.sort((a, b) => a.startsAt - b.startsAt);
  }
  return periods;
}

function fillGaps<G extends Grant>(taken: readonly Period[], grant: G) {
  const parts: Period<G>[] = [];
  let leftMs = grant.days * dayMs;
  let startsAt = grant.grantedAt;
  for (const next of [...taken, { startsAt: Infinity, endsAt: Infinity }]) {
    const endsAt = Math.min(startsAt + leftMs, next.startsAt, grant.revokedAt ?? Infinity);
    if (endsAt > startsAt) {
      parts.push({ grant, startsAt, endsAt });
      leftMs -= endsAt - startsAt;
    }
    startsAt = Math.max(startsAt, next.endsAt);
  }
  return parts;
}

/** The period that runs at `now`, then those that wait. */
export const periodsFrom = <G extends Grant>(grants: readonly G[], now: number) =>
  schedule(grants).filter(({ endsAt }) => endsAt > now);

/** The same level, in every province of the earlier grant. */
const renews = (later: Grant, { levelId, provinces }: Grant) =>
  later.levelId === levelId &&
  (later.provinces === null ||
    (provinces?.every((province) => later.provinces?.includes(province)) ?? false));

/** The grant in use, and when what it gives ends once renewals are counted. */
export function inUse<G extends Grant>(grants: readonly G[], now: number) {
  const [current, ...waiting] = periodsFrom(grants, now);
  if (!current) return undefined;
  const other = waiting.find(({ grant }) => !renews(grant, current.grant));
  return { grant: current.grant, endsAt: other?.startsAt ?? (waiting.at(-1) ?? current).endsAt };
}
