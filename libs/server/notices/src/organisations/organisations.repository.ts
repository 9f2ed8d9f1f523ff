import { forKeys, holds, pageOf, type Slice } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { sql } from 'kysely';
import { phoneKeys } from '../contacts/phone-keys';
import type { StoredNotice } from '../catalogue/stored-notice';
import { rowWriter } from '../storage/row-writer';
import type { ContactRow, Db } from '../storage/tables';
import { createAliasesRepository } from './aliases.repository';
import { organisationKey } from './names';
import { partiesOf } from './parties';

type IdOf = (name: string) => number | undefined;

/** One row for each number of a contact, so that any of them finds the notice. */
const contactRows = ({ id, facts }: StoredNotice, idOf: IdOf): ContactRow[] =>
  facts.contacts.flatMap(({ role, person, phone, email, address }) => {
    const name = { buyer: facts.buyer, agent: facts.agent, other: null }[role];
    const organisationId = idOf(name ?? '') ?? null;
    const keys = phoneKeys(phone ?? '');
    return (keys.length > 0 ? keys : [null]).map((phoneKey) => ({
      noticeId: id,
      organisationId,
      role,
      person,
      phone,
      phoneKey,
      email,
      address,
    }));
  });

export function createOrganisationsRepository(db: Db) {
  const aliases = createAliasesRepository(db);
  const writeParties = rowWriter(db, 'noticeParties');
  const writeFormer = rowWriter(db, 'formerOrganisations');
  const writeContacts = rowWriter(db, 'noticeContacts');

  /** Adds the organisations that are new, each under its first spelling. A merged name adds none. */
  async function enrol(names: string[]): Promise<IdOf> {
    const keys = new Map(distinct(names).map((name) => [name, organisationKey(name)]));
    const merged = await aliases.byKeys(distinct(keys.values()));
    const keptNames = new Map([...merged.values()].map((one) => [one.keptKey, one.keptName]));
    for (const [name, key] of keys) keys.set(name, merged.get(key)?.keptKey ?? key);
    const known = await forKeys(distinct(keys.values()), (some) =>
      db.selectFrom('organisations').select(['id', 'key']).where('key', 'in', some),
    );
    const ids = new Map(known.map(({ key, id }) => [key, id]));

    const missing = new Map<string, { key: string; name: string }>();
    for (const [name, key] of keys)
      if (!ids.has(key) && !missing.has(key))
        missing.set(key, { key, name: keptNames.get(key) ?? name });
    const added = await forKeys([...missing.values()], (rows) =>
      db.insertInto('organisations').values(rows).returning(['id', 'key']),
    );
    for (const { key, id } of added) ids.set(key, id);
    return (name) => ids.get(keys.get(name) ?? organisationKey(name));
  }

  /** Removes those of these organisations that nothing names any more. */
  async function prune(organisationIds: number[]) {
    const removed = await forKeys(distinct(organisationIds), (ids) =>
      db
        .deleteFrom('organisations')
        .where('id', 'in', ids)
        .where(({ not, exists, selectFrom }) =>
          not(
            exists(
              selectFrom('noticeParties')
                .select('noticeId')
                .whereRef('organisationId', '=', 'organisations.id'),
            ),
          ),
        )
        .where(({ not, exists, selectFrom }) =>
          not(
            exists(
              selectFrom('firmRecords')
                .select('batchId')
                .whereRef('organisationId', '=', 'organisations.id'),
            ),
          ),
        )
        .returning(['id', 'key']),
    );
    await writeFormer(removed);
  }

  /** Takes these notices' parties and contacts out, and returns the organisations that they named. */
  async function detach(noticeIds: number[]) {
    await forKeys(noticeIds, (ids) => db.deleteFrom('noticeContacts').where('noticeId', 'in', ids));
    const rows = await forKeys(noticeIds, (ids) =>
      db.deleteFrom('noticeParties').where('noticeId', 'in', ids).returning('organisationId'),
    );
    return rows.map(({ organisationId }) => organisationId);
  }

  async function attach(notices: StoredNotice[]) {
    const parties = notices.flatMap((notice) =>
      partiesOf(notice).map((party) => ({ ...party, noticeId: notice.id })),
    );
    const idOf = await enrol(parties.map(({ name }) => name));
    const partyRows = parties.flatMap((party) => {
      const organisationId = idOf(party.name);
      return organisationId === undefined ? [] : { ...party, organisationId };
    });
    await writeParties(partyRows);
    await writeContacts(notices.flatMap((notice) => contactRows(notice, idOf)));
  }

  /** Gives each of an organisation's qualifications to the one that its name now leads to. */
  async function rehomeFirmRecords(organisationId: number) {
    const own = db.selectFrom('firmRecords').where('organisationId', '=', organisationId);
    const names = (await own.select('firm').distinct().execute()).map(({ firm }) => firm);
    const idOf = await enrol(names);
    for (const firm of names)
      await db
        .updateTable('firmRecords')
        .set({ organisationId: idOf(firm) })
        .where('organisationId', '=', organisationId)
        .where('firm', '=', firm)
        .execute();
  }

  async function noticeIdsOf(organisationId: number) {
    const rows = await db
      .selectFrom('noticeParties')
      .select('noticeId')
      .distinct()
      .where('organisationId', '=', organisationId)
      .execute();
    return rows.map(({ noticeId }) => noticeId);
  }

  const all = () => db.selectFrom('organisations').selectAll();

  async function search(name: string, slice: Slice) {
    const { total, items } = await pageOf(
      all()
        .where(holds(sql.ref('key'), organisationKey(name)))
        .where('key', 'not in', db.selectFrom('organisationAliases').select('key'))
        .orderBy(sql`length(key)`)
        .orderBy('id'),
      slice,
    );
    const counts = await forKeys(
      items.map(({ id }) => id),
      (ids) =>
        db
          .selectFrom('noticeParties')
          .select(({ fn }) => [
            'organisationId',
            fn.count<number>('noticeId').distinct().as('notices'),
          ])
          .where('organisationId', 'in', ids)
          .groupBy('organisationId'),
    );
    const noticesOf = new Map(counts.map((row) => [row.organisationId, row.notices]));
    return {
      total,
      items: items.map((item) => ({ ...item, notices: noticesOf.get(item.id) ?? 0 })),
    };
  }

  return {
    enrol,
    prune,
    detach,
    attach,
    rehomeFirmRecords,
    noticeIdsOf,
    search,
    find: (id: number) => all().where('id', '=', id).executeTakeFirst(),
    withKey: (key: string) => all().where('key', '=', key).executeTakeFirst(),
  };
}
