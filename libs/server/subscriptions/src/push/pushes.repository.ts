import { inChunks } from '@tw/server-platform';
import type { Selectable } from 'kysely';
import type { Db, Tables } from '../subscriptions.migrations';
import { revisionMark } from './push-keys';
import type { WithheldReason } from './withholding';

export type Push = Selectable<Tables['pushes']>;
export type NewPush = Omit<Push, 'id' | 'messageId' | 'withheld'> & Partial<Pick<Push, 'withheld'>>;
export type Destination = Pick<Push, 'userId' | 'recipientId'>;

/** The `recipientId` of the inbox. */
export const inbox = 0;
/** The `recipientId` of a match that is only noted, with the reason why it went to nobody. */
export const nowhere = -1;
/** The `subscriptionId` of a followed project. */
export const following = 0;

export function createPushesRepository(db: Db) {
  const to = ({ userId, recipientId }: Destination) =>
    db.selectFrom('pushes').where('userId', '=', userId).where('recipientId', '=', recipientId);
  const waiting = (destination: Destination) =>
    to(destination).where('messageId', 'is', null).where('withheld', 'is', null);

  async function sent(destination: Destination, field: 'noticeKey' | 'entryKey', keys: string[]) {
    if (keys.length === 0) return [];
    return db
      .selectFrom('pushes')
      .innerJoin('pushMessages as message', 'message.id', 'pushes.messageId')
      .select(['noticeId', 'noticeKey', 'entryKey'])
      .select(['message.id as messageId', 'message.createdAt as sentAt'])
      .where('pushes.userId', '=', destination.userId)
      .where('pushes.recipientId', '=', destination.recipientId)
      .where(field, 'in', [...new Set(keys)])
      .execute();
  }

  async function change(
    pushes: readonly Push[],
    changes: { messageId: number } | { withheld: WithheldReason } | { dueAt: number },
  ) {
    for (const ids of inChunks(pushes.map(({ id }) => id)))
      await db.updateTable('pushes').set(changes).where('id', 'in', ids).execute();
  }

  return {
    /** A push that found its notice gone is owed again once the notice is back, and so is one whose page has changed its terms. */
    async add(pushes: readonly NewPush[]) {
      for (const chunk of inChunks(pushes))
        await db
          .insertInto('pushes')
          .values(chunk)
          .onConflict((conflict) =>
            conflict
              .columns(['userId', 'noticeId', 'recipientId', 'subscriptionId'])
              .doUpdateSet((eb) => ({
                withheld: null,
                messageId: null,
                noticeKey: eb.ref('excluded.noticeKey'),
                dueAt: eb.ref('excluded.dueAt'),
              }))
              .where((eb) =>
                eb.or([
                  eb('pushes.withheld', '=', 'gone'),
                  eb.and([
                    eb('excluded.noticeKey', 'like', `%${revisionMark}%`),
                    eb('excluded.noticeKey', '!=', eb.ref('pushes.noticeKey')),
                  ]),
                ]),
              ),
          )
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

    sentOfNotices: (destination: Destination, noticeKeys: string[]) =>
      sent(destination, 'noticeKey', noticeKeys),
    sentInEntries: (destination: Destination, entryKeys: string[]) =>
      sent(destination, 'entryKey', entryKeys),

    dueAfter: (userId: number, subscriptionId: number, time: number) =>
      db
        .selectFrom('pushes')
        .selectAll()
        .where('userId', '=', userId)
        .where('subscriptionId', '=', subscriptionId)
        .where('messageId', 'is', null)
        .where('withheld', 'is', null)
        .where('dueAt', '>', time)
        .execute(),

    async nextDueAt(destination: Destination) {
      const next = waiting(destination).select('dueAt').orderBy('dueAt').limit(1);
      return (await next.executeTakeFirst())?.dueAt;
    },

    attach: (pushes: readonly Push[], messageId: number) => change(pushes, { messageId }),
    setDueAt: (pushes: readonly Push[], dueAt: number) => change(pushes, { dueAt }),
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
