import type { Db } from '../messaging.migrations';
import type { Lane } from './channel';

/** Reads a lane's turns from the delivery log, so that every process keeps the same pace. */
export function createPacing(db: Db) {
  const inLane = (key: string) => db.selectFrom('outboxMessages').where('lane', '=', key);

  async function freeAt({ key, limits }: Lane) {
    const latest = await inLane(key)
      .select(['triedAt', 'restMs'])
      .where('triedAt', 'is not', null)
      .orderBy('triedAt', 'desc')
      .limit(Math.max(1, ...limits.map(({ max }) => max)))
      .execute();
    return Math.max(
      ...latest.map(({ triedAt, restMs }) => (triedAt ?? 0) + (restMs ?? 0)),
      ...limits.map(({ max, windowMs }) => (latest[max - 1]?.triedAt ?? -Infinity) + windowMs),
    );
  }

  /** Nothing where the message may go now. Otherwise its turn, behind those that have waited longer. */
  return async function turnOf(id: number, lane: Lane, now: number) {
    const opensAt = await freeAt(lane);
    if (opensAt <= now) return undefined;
    const { ahead } = await inLane(lane.key)
      .select((eb) => eb.fn.countAll<number>().as('ahead'))
      .where('triedAt', 'is', null)
      .where('status', '=', 'waiting')
      .where('heldFor', 'is', null)
      .where('id', '<', id)
      .executeTakeFirstOrThrow();
    const waitsMs = lane.limits.map(({ max, windowMs }) => Math.floor(ahead / max) * windowMs);
    return opensAt + Math.max(0, ...waitsMs);
  };
}
