import type { Insertable } from 'kysely';
import type { Db, Tables } from '../services.migrations';

export function createAttachmentsRepository(db: Db) {
  const sent = () =>
    db
      .selectFrom('serviceAttachments as attachment')
      .innerJoin('serviceEntries as entry', 'entry.id', 'attachment.entryId')
      .selectAll('attachment');
  const removal = () => db.deleteFrom('serviceAttachments').returning('file');

  return {
    insert: (attachment: Insertable<Tables['serviceAttachments']>) =>
      db
        .insertInto('serviceAttachments')
        .values(attachment)
        .returningAll()
        .executeTakeFirstOrThrow(),

    /** Takes only the uploader's own unsent files, and returns those. */
    bind: (ids: number[], uploaderId: number, entryId: number) =>
      db
        .updateTable('serviceAttachments')
        .set({ entryId })
        .where('id', 'in', ids)
        .where('uploaderId', '=', uploaderId)
        .where('entryId', 'is', null)
        .returning('id')
        .execute(),

    ofRequest: (requestId: number) =>
      sent().where('entry.requestId', '=', requestId).orderBy('attachment.id').execute(),

    withRequest: (id: number) =>
      sent()
        .innerJoin('serviceRequests as request', 'request.id', 'entry.requestId')
        .select(['request.brand', 'request.userId', 'entry.requestId'])
        .where('attachment.id', '=', id)
        .executeTakeFirst(),

    removeUnsentBefore: (at: number) =>
      removal().where('entryId', 'is', null).where('createdAt', '<', at).execute(),

    /** The files of the user's requests, whoever sent them, and those that the user never sent. */
    removeOf(userId: number) {
      const entries = db
        .selectFrom('serviceEntries as entry')
        .innerJoin('serviceRequests as request', 'request.id', 'entry.requestId')
        .select('entry.id')
        .where('request.userId', '=', userId);
      return removal()
        .where((eb) =>
          eb('entryId', 'in', entries).or(eb('entryId', 'is', null).and('uploaderId', '=', userId)),
        )
        .execute();
    },
  };
}
