// What a backup needs of each database's own catalogue. Names are as SQL has them, in snake_case.
import { sql, type Kysely, type RawBuilder } from 'kysely';
import type { Database } from '../database/database';
import type { Cell } from './backup-file';

type Row = Record<string, Cell>;
type AnyDb = Kysely<Record<string, Row>>;

interface Catalogue {
  /** In the order of their making, which puts a table after those that it refers to. */
  tables(): Promise<{ name: string }[]>;
  rowsOf(table: string): AsyncIterable<Row>;
  /** The last id that each table has handed out, which can be above any that it still holds. */
  sequences(): Promise<{ table: string; lastId: number }[]>;
  setSequence(table: string, lastId: number): Promise<unknown>;
  /** Inside a transaction: lets `load` write rows in any order, and checks their references after it. */
  withReferencesCheckedLast(load: () => Promise<void>): Promise<void>;
}

const runOn =
  (db: AnyDb) =>
  async <Result>(query: RawBuilder<Result>) =>
    (await query.execute(db)).rows;

function sqliteCatalogue(db: AnyDb): Catalogue {
  const run = runOn(db);
  return {
    tables: () =>
      run(sql`select name from sqlite_schema
              where type = 'table' and name not glob 'sqlite_*' order by rowid`),
    rowsOf: (table) => db.selectFrom(table).selectAll().stream(),
    sequences: () =>
      run(sql`select name as "table", seq as "lastId" from sqlite_sequence where seq > 0`),
    async setSequence(table, lastId) {
      await run(sql`delete from sqlite_sequence where name = ${table}`);
      await run(sql`insert into sqlite_sequence values (${table}, cast(${lastId} as integer))`);
    },
    async withReferencesCheckedLast(load) {
      await run(sql`pragma defer_foreign_keys = on`);
      await load();
    },
  };
}

function postgresCatalogue(db: AnyDb): Catalogue {
  const run = runOn(db);
  const ownTables = sql`select oid, relname from pg_class
                        where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(current_schema()))`;
  return {
    tables: () => run(sql`select relname as name from (${ownTables}) own order by oid`),
    async *rowsOf(table) {
      await run(sql`declare backup no scroll cursor for select * from ${sql.table(table)}`);
      const next = () => run(sql<Row>`fetch 500 from backup`);
      for (let rows = await next(); rows.length > 0; rows = await next()) yield* rows;
      await run(sql`close backup`);
    },
    sequences: () =>
      run(sql`select * from (
                select own.relname as "table", pg_sequence_last_value(owned.seqrelid) as "lastId"
                from (${ownTables}) own
                join pg_depend link on link.refobjid = own.oid
                join pg_sequence owned on owned.seqrelid = link.objid
              ) sequences where "lastId" is not null`),
    setSequence: (table, lastId) =>
      run(sql`select setval(pg_get_serial_sequence(quote_ident(${table}), 'id'), ${lastId})`),
    async withReferencesCheckedLast(load) {
      const references = await run(
        sql<{ table: string; name: string; definition: string }>`
          select relname as "table", conname as name, pg_get_constraintdef(link.oid) as definition
          from pg_constraint link join (${ownTables}) own on own.oid = conrelid where contype = 'f'`,
      );
      for (const { table, name } of references)
        await run(sql`alter table ${sql.table(table)} drop constraint ${sql.id(name)}`);
      await load();
      for (const { table, name, definition } of references)
        await run(
          sql`alter table ${sql.table(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`,
        );
    },
  };
}

const catalogues = { sqlite: sqliteCatalogue, postgres: postgresCatalogue };

export function catalogueOf({ db: typed, engine }: Database) {
  const db = typed.withoutPlugins() as unknown as AnyDb;
  const catalogue = catalogues[engine](db);
  return {
    ...catalogue,
    /** Every table but the list of migrations, which a backup holds in its header. */
    tables: async () =>
      (await catalogue.tables()).map(({ name }) => name).filter((name) => name !== 'migrations'),
    holdsRows: async (table: string) =>
      (await db.selectFrom(table).selectAll().limit(1).execute()).length > 0,
    empty: (table: string) => db.deleteFrom(table).execute(),
    insert: (table: string, columns: string[], rows: Cell[][]) =>
      db
        .insertInto(table)
        .values(rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))))
        .execute(),
  };
}
