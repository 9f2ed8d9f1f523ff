import type { CreateTableBuilder, Kysely, SchemaModule } from 'kysely';
import type { Database } from './database';
import type { Engine } from './tables';

export interface MigrationTools {
  schema: SchemaModule;
  db: Kysely<unknown>;
  engine: Engine;
  /** Begins a table with a generated `id` that is never used twice. */
  tableWithId(name: string): CreateTableBuilder<string, string>;
}

/** Columns are `text`, `bigint` (ids, times, money), `integer` (flags too) or `double precision`. */
export interface Migration {
  /**
   * `<lib>/<number>-<subject>`. When a lib is split, each new one holds its part of a released step
   * under that step's name. The parts run together or not at all, so they are mounted together.
   */
  name: string;
  up(tools: MigrationTools): Promise<unknown>;
}

function toolsFor({ db, engine }: Database): MigrationTools {
  return {
    schema: db.schema,
    db: db as Kysely<unknown>,
    engine,
    tableWithId: (name) =>
      engine === 'sqlite'
        ? db.schema
            .createTable(name)
            .addColumn('id', 'integer', (id) => id.primaryKey().autoIncrement())
        : db.schema.createTable(name).addColumn('id', 'bigserial', (id) => id.primaryKey()),
  };
}

export async function appliedMigrations({ db }: Database) {
  const rows = await db.selectFrom('migrations').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

/**
 * Applies what is missing, all or nothing, and one process at a time. Kysely's own migrator does
 * neither on SQLite.
 */
export function migrate(database: Database, migrations: readonly Migration[]) {
  const { db } = database;
  return database.exclusively('migrations', async () => {
    await db.schema
      .createTable('migrations')
      .ifNotExists()
      .addColumn('name', 'text', (name) => name.primaryKey())
      .addColumn('appliedAt', 'bigint', (at) => at.notNull())
      .execute();

    const applied = await appliedMigrations(database);
    for (const migration of migrations.filter(({ name }) => !applied.includes(name))) {
      await migration.up(toolsFor(database));
      await db
        .insertInto('migrations')
        .values({ name: migration.name, appliedAt: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}
