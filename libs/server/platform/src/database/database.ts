import { AsyncLocalStorage } from 'node:async_hooks';
import {
  CamelCasePlugin,
  CompiledQuery,
  Kysely,
  sql,
  type DatabaseConnection,
  type Dialect,
  type Driver,
} from 'kysely';
import type { Db, Tables } from './own-tables';
import { whenFree } from './sqlite';
import type { Engine } from './tables';

export interface Database {
  engine: Engine;
  db: Db;
  /**
   * Runs `work` in one transaction. Every query, job and event made while it runs joins it, as does
   * a nested call. SQLite serves nothing else meanwhile, so slow or outside work stays outside.
   */
  transaction<T>(work: () => Promise<T>): Promise<T>;
  /** A transaction that waits for any other with the same key, in any process. */
  exclusively<T>(key: string, work: () => Promise<T>): Promise<T>;
  /** A transaction that SQLite commits without waiting for the disk. A power cut may undo it, whole. */
  unsynced<T>(work: () => Promise<T>): Promise<T>;
  /** Every read in `work` sees the store as the first of them did, and holds up no writer. */
  snapshot<T>(work: () => Promise<T>): Promise<T>;
}

/** The statements that begin a kind of transaction, and those that then reset the connection. */
interface Manner {
  begin: string[];
  reset?: string[];
}

const manners: Record<Engine, Record<'writing' | 'unsynced' | 'reading', Manner>> = {
  sqlite: {
    // IMMEDIATE takes the write lock at once, so a second writer waits instead of failing half way.
    writing: { begin: ['begin immediate'] },
    unsynced: {
      begin: ['pragma synchronous = normal', 'begin immediate'],
      reset: ['pragma synchronous = full'],
    },
    reading: { begin: ['begin'] },
  },
  postgres: {
    writing: { begin: ['begin'] },
    unsynced: { begin: ['begin'] },
    reading: { begin: ['begin isolation level repeatable read read only'] },
  },
};

async function run(connection: DatabaseConnection, statements: string[] = []) {
  for (const statement of statements) await connection.executeQuery(CompiledQuery.raw(statement));
}

export async function openDatabase(engine: Engine, dialect: Dialect): Promise<Database> {
  const driver = dialect.createDriver();
  await driver.init();

  const ambient = new AsyncLocalStorage<{ joined: DatabaseConnection | null }>();
  const refuse = () => Promise.reject(new Error('Use platform.transaction().'));

  async function connected<T>(work: (connection: DatabaseConnection) => Promise<T>) {
    const connection = await driver.acquireConnection();
    try {
      return await work(connection);
    } finally {
      await driver.releaseConnection(connection);
    }
  }

  // A write that must wait gives its connection back meanwhile, so that reads go on.
  const unjoined: DatabaseConnection = {
    executeQuery: (query) => whenFree(() => connected((one) => one.executeQuery(query))),
    streamQuery() {
      throw new Error('Stream inside platform.snapshot().');
    },
  };

  const joiningDriver: Driver = {
    init: async () => undefined,
    acquireConnection: async () => ambient.getStore()?.joined ?? unjoined,
    releaseConnection: async () => undefined,
    beginTransaction: refuse,
    commitTransaction: refuse,
    rollbackTransaction: refuse,
    destroy: () => driver.destroy(),
  };

  const db = new Kysely<Tables>({
    plugins: [new CamelCasePlugin()],
    dialect: {
      createDriver: () => joiningDriver,
      createAdapter: () => dialect.createAdapter(),
      createQueryCompiler: () => dialect.createQueryCompiler(),
      createIntrospector: (kysely) => dialect.createIntrospector(kysely),
    },
  });

  const release = (connection: DatabaseConnection, { reset }: Manner) =>
    run(connection, reset).finally(() => driver.releaseConnection(connection));

  async function begun(manner: Manner) {
    const connection = await driver.acquireConnection();
    try {
      await run(connection, manner.begin);
      return connection;
    } catch (error) {
      await release(connection, manner);
      throw error;
    }
  }

  async function within<T>(manner: Manner, work: () => Promise<T>): Promise<T> {
    const connection = await whenFree(() => begun(manner));
    const scope: { joined: DatabaseConnection | null } = { joined: connection };
    try {
      const result = await ambient.run(scope, work);
      await run(connection, ['commit']);
      return result;
    } catch (error) {
      // A full disk or a lost connection has rolled back already, and the first error is the cause.
      await run(connection, ['rollback']).catch(() => undefined);
      throw error;
    } finally {
      // Work that outlives the transaction takes a connection of its own.
      scope.joined = null;
      await release(connection, manner);
    }
  }

  const joining =
    (manner: Manner) =>
    <T>(work: () => Promise<T>) =>
      ambient.getStore()?.joined ? work() : within(manner, work);

  const { writing, unsynced, reading } = manners[engine];
  const transaction = joining(writing);

  // SQLite has one connection, and a transaction on it is a snapshot already.
  const snapshot =
    engine === 'sqlite' ? joining(reading) : <T>(work: () => Promise<T>) => within(reading, work);

  const exclusively = <T>(key: string, work: () => Promise<T>) =>
    transaction(async () => {
      if (engine === 'postgres')
        await sql`select pg_advisory_xact_lock(hashtextextended(current_schema() || ${key}, 0))`.execute(
          db,
        );
      return work();
    });

  return { engine, db, transaction, exclusively, snapshot, unsynced: joining(unsynced) };
}
