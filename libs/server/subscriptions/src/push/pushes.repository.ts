import { inChunks, type Db, type Tables } from '@tw/server-platform';
import type { Selectable } from 'kysely';
import type { WithheldReason } from './withholding';

export type Push = Selectable<Tables['pushes']>;
export type NewPush = Omit<Push, 'id' | 'messageId' | 'withheld'>;
export type Destination = Pick<Push, 'userId' | 'recipientId'>;

/** The `recipientId` of the inbox. */
export const inbox = 0;
/** The `subscriptionId` of a followed project. */
export const following = 0;

export function createPushesRepository(db: Db) {
  const to = ({ userId, recipientId }: Destination) =>
    db.selectFrom('pushes').where('userId', '=', userId).where('recipientId', '=', recipientId);
  const waiting = (destination: Destination) =>
    to(destination).where('messageId', 'is', null).where('withheld', 'is', null);

  async function change(
    pushes: readonly Push[],
    changes: { messageId: number } | { withheld: WithheldReason },
  ) {
    for (const ids of inChunks(pushes.map(({ id }) => id)))
      await db.updateTable('pushes').set(changes).where('id', 'in', ids).execute();
  }

  return {
    async add(pushes: readonly NewPush[]) {
      for (const chunk of inChunks(pushes))
        await db
          .insertInto('pushes')
          .values(chunk)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
    },

    /** Every push to the destination, waiting or not, of the first notices that are due there. */
    ofDueNotices: (destination: Destination, now: number, maxNotices: number) =>
      to(destination)
        .selectAll()
        .where(
          'noticeId',
          'in',
          waiting(destination)
            .select('noticeId')
            .distinct()
            .where('dueAt', '<=', now)
            .orderBy('noticeId')
            .limit(maxNotices),
        )
        .orderBy('id')
        .execute(),

    async nextDueAt(destination: Destination) {
      const next = waiting(destination).select('dueAt').orderBy('dueAt').limit(1);
      return (await next.executeTakeFirst())?.dueAt;
    },

    attach: (pushes: readonly Push[], messageId: number) => change(pushes, { messageId }),
    withhold: (pushes: readonly Push[], withheld: WithheldReason) => change(pushes, { withheld }),

    ofNotice: (userId: number, noticeId: number) =>
      db
        .selectFrom('pushes')
        .selectAll()
        .where('userId', '=', userId)
        .where('noticeId', '=', noticeId)
        .orderBy('recipientId')
        .orderBy('dueAt')
        .execute(),

    removeBefore: (time: number) => db.deleteFrom('pushes').where('dueAt', '<', time).execute(),
    erase: (userId: number) => db.deleteFrom('pushes').where('userId', '=', userId).execute(),
  };
}

export type PushesRepository = ReturnType<typeof createPushesRepository>;
