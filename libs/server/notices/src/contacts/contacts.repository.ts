import { organisationNamed } from '../organisations/aliases.repository';
import type { Db } from '../storage/tables';

/** A busy agent's contacts are drawn from this many of its latest mentions. */
const mostMentions = 5000;

export function createContactsRepository(db: Db) {
  const mentions = () =>
    db
      .selectFrom('noticeContacts')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .select(['noticeId', 'projectId', 'collection', 'province', 'publishedAt'])
      .select(['person', 'phone', 'phoneKey', 'email', 'address'])
      .orderBy('noticeId', 'desc')
      .limit(mostMentions);

  return {
    ofOrganisation: (name: string) =>
      mentions().where('organisationId', '=', organisationNamed(db, name).select('id')).execute(),

    withPhone: async (phoneKeys: string[]) =>
      phoneKeys.length === 0 ? [] : mentions().where('phoneKey', 'in', phoneKeys).execute(),
  };
}
