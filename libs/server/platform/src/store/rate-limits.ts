import { sql } from 'kysely';
import type { Clock } from '../clock';
import { Refusal } from '../http/refusal';
import type { Db } from '../database/own-tables';

export interface RateLimit {
  max: number;
  windowMs: number;
}

/** Fixed windows counted in the database, so that every process shares them. */
export function createRateLimits(db: Db, clock: Clock) {
  return {
    /** Counts one use, and refuses it past the limit. Call it outside a transaction that may roll back. */
    async spend(key: string, { max, windowMs }: RateLimit, message = '操作过于频繁') {
      const now = clock.now();
      const ended = sql<boolean>`rate_limits.resets_at <= ${now}`;
      const { used, resetsAt } = await db
        .insertInto('rateLimits')
        .values({ key, used: 1, resetsAt: now + windowMs })
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet({
            used: sql`case when ${ended} then 1 else rate_limits.used + 1 end`,
            resetsAt: sql`case when ${ended} then excluded.resets_at else rate_limits.resets_at end`,
          }),
        )
        .returning(['used', 'resetsAt'])
        .executeTakeFirstOrThrow();
      if (used > max)
        throw new Refusal('tooMany', `${message}，请 ${describeWait(resetsAt - now)}后再试`);
    },
    async reset(key: string) {
      await db.deleteFrom('rateLimits').where('key', '=', key).execute();
    },
    removeEnded: () => db.deleteFrom('rateLimits').where('resetsAt', '<=', clock.now()).execute(),
  };
}

function describeWait(waitMs: number) {
  const seconds = Math.ceil(waitMs / 1000);
  if (seconds <= 90) return `${seconds} 秒`;
  return seconds <= 5400 ? `${Math.ceil(seconds / 60)} 分钟` : `${Math.ceil(seconds / 3600)} 小时`;
}
