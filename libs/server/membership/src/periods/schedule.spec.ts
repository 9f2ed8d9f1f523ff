import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import fc from 'fast-check';
import { inUse, schedule, type Grant } from './schedule';

const grantOf =
  (rank: number) =>
  (day: string, days: number, revokedOn?: string): Grant => ({
    levelId: rank,
    rank,
    grantedAt: startOfShanghaiDay(day),
    days,
    provinces: null,
    revokedAt: revokedOn ? startOfShanghaiDay(revokedOn) : null,
  });
const senior = grantOf(3);
const vip = grantOf(4);
const told = (...grants: Grant[]) =>
  schedule(grants).map(
    ({ grant, startsAt, endsAt }) =>
      `${grant.rank}: ${shanghaiDay(startsAt)} to ${shanghaiDay(endsAt)}`,
  );

it('adds a renewal to the end', () => {
  const grants = [senior('2027-01-01', 365), senior('2027-06-01', 31)];
  expect(shanghaiDay(inUse(grants, startOfShanghaiDay('2027-06-01'))!.endsAt)).toBe('2028-02-01');
});

it('starts afresh after a gap', () => {
  expect(told(senior('2027-01-01', 31), senior('2027-06-01', 30))).toEqual([
    '3: 2027-01-01 to 2027-02-01',
    '3: 2027-06-01 to 2027-07-01',
  ]);
});

it('holds a lower level back until the higher one ends', () => {
  expect(told(senior('2027-01-01', 365), vip('2027-03-01', 365))).toEqual([
    '3: 2027-01-01 to 2027-03-01',
    '4: 2027-03-01 to 2028-02-29',
    '3: 2028-02-29 to 2028-12-31',
  ]);
});

it('resumes the lower level, with all its days, when the higher one is refunded', () => {
  expect(told(senior('2027-01-01', 365), vip('2027-03-01', 365, '2027-03-11')).at(-1)).toBe(
    '3: 2027-03-11 to 2028-01-11',
  );
});

describe('whatever is bought and refunded, in any order', () => {
  const hours = (max: number) => fc.integer({ min: 0, max }).map((count) => (count * dayMs) / 4);
  const anyGrants = fc.array(
    fc
      .tuple(
        fc.integer({ min: 1, max: 4 }),
        hours(160),
        fc.integer({ min: 1, max: 12 }),
        fc.option(hours(80), { freq: 2 }),
      )
      .map(([rank, grantedAt, days, keptMs]): Grant => ({
        levelId: rank,
        rank,
        grantedAt,
        days,
        provinces: null,
        revokedAt: keptMs === null ? null : grantedAt + keptMs,
      })),
    { maxLength: 8 },
  );
  const holds = (check: (grants: Grant[]) => void) =>
    fc.assert(fc.property(anyGrants, check), { seed: 5, numRuns: 300 });

  it('loses no paid day and counts none twice', () => {
    holds((grants) => {
      const periods = schedule(grants);
      periods
        .slice(1)
        .forEach(({ startsAt }, before) =>
          expect(startsAt).toBeGreaterThanOrEqual(periods[before]!.endsAt),
        );
      for (const grant of grants) {
        const ranMs = periods.reduce(
          (sum, part) => sum + (part.grant === grant ? part.endsAt - part.startsAt : 0),
          0,
        );
        if (grant.revokedAt === null) expect(ranMs).toBe(grant.days * dayMs);
        else expect(ranMs).toBeLessThanOrEqual(grant.days * dayMs);
      }
    });
  });

  it('agrees with a clock that spends each quarter of a day from the best grant held then', () => {
    holds((grants) => {
      const periods = schedule(grants);
      const quartersLeft = new Map(grants.map((grant) => [grant, grant.days * 4]));
      const spent: number[] = [];
      const scheduled: number[] = [];
      for (let now = 0; now < 140 * dayMs; now += dayMs / 4) {
        const [best] = grants
          .filter(
            (grant) =>
              grant.grantedAt <= now &&
              now < (grant.revokedAt ?? Infinity) &&
              quartersLeft.get(grant),
          )
          .sort((a, b) => b.rank - a.rank || a.grantedAt - b.grantedAt);
        if (best) quartersLeft.set(best, quartersLeft.get(best)! - 1);
        spent.push(grants.indexOf(best!));
        scheduled.push(
          grants.indexOf(
            periods.find(({ startsAt, endsAt }) => startsAt <= now && now < endsAt)?.grant as Grant,
          ),
        );
      }
      expect(scheduled.join()).toBe(spent.join());
    });
  });
});
