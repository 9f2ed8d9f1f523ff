import { join } from 'node:path';
import { hourMs, type BrandDefaults } from '@tw/vocabulary';
import type { Kysely } from 'kysely';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { restoreBackup } from './backup/restore-backup';
import { readRestores } from './backup/restores';
import { pendingUpgrade, upgrade } from './backup/upgrade';
import { writeBackup } from './backup/write-backup';
import type { Check } from './check';
import { shiftedClock, type Clock } from './clock';
import { readConfig, type Config } from './config';
import { openDatabase } from './database/database';
import { migrate, type Migration } from './database/migrations';
import { postgresDialect } from './database/postgres';
import { sqliteDialect } from './database/sqlite';
import { createTraces } from './database/traces';
import { createWiper } from './database/wipe';
import type { Environment } from './environment';
import type { FieldReaders } from './http/field-readers';
import type { Route } from './http/route';
import { defineJob, every, handle, type JobHandler } from './jobs/definitions';
import { createJobs } from './jobs/jobs';
import { messageOf, OperatorError } from './operator-error';
import { platformMigrations } from './platform.migrations';
import { createAudit } from './store/audit';
import { createBrands, type Brand } from './store/brands';
import { prepareDataFolder } from './store/data-folder';
import { createDemoMark } from './store/demo-mark';
import { createFiles } from './store/files';
import { createRateLimits } from './store/rate-limits';
import { createSettings } from './store/settings';

/** What a lib gives the server to run. */
export interface ServerModule {
  migrations?: Migration[];
  routes: Route[];
  jobs?: JobHandler[];
  /** For each input list of this name, in any call: gives it as it is meant, or refuses it. */
  inputFields?: FieldReaders;
  /** Runs after the migrations at every opening, in any number of processes: defaults are seeded here. */
  prepare?(): Promise<unknown>;
  /** A line that `serve` prints under the brand's address when it starts. */
  greeting?(brand: Brand): Promise<string | undefined>;
  /** What `doctor` asks about the lib's settings and outside services. */
  checks?: Check[];
  close?(): Promise<unknown>;
}

export interface PlatformOptions {
  env: Environment;
  brands: readonly BrandDefaults[];
  clock?: Clock;
  log?: Logger;
}

const fileRemoval = defineJob<string>('platform.remove-file');

const migrationsOf = (modules: readonly ServerModule[]) => [
  ...platformMigrations,
  ...modules.flatMap((module) => module.migrations ?? []),
];

async function openStore({ DATA_DIR, DATABASE_URL }: Config, log: Logger) {
  await prepareDataFolder(DATA_DIR);
  const file = join(DATA_DIR, 'records.sqlite');
  try {
    const database = DATABASE_URL
      ? await openDatabase('postgres', postgresDialect(DATABASE_URL, log))
      : await openDatabase('sqlite', sqliteDialect(file));
    // Later steps wait for `upgrade`, which backs up first.
    await migrate(database, platformMigrations.slice(0, 1));
    return database;
  } catch (error) {
    throw new OperatorError(
      `The database ${DATABASE_URL ? 'at DATABASE_URL' : file} cannot be opened (${messageOf(error)}).`,
    );
  }
}

export async function openPlatform(options: PlatformOptions) {
  const { env } = options;
  const config = readConfig(env);
  // Standard output is kept for a command's result.
  const log =
    options.log ??
    pino({ level: config.LOG_LEVEL, timestamp: stdTimeFunctions.isoTime }, destination(2));
  const database = await openStore(config, log);
  const { db } = database;

  const settings = createSettings(db);
  const demoMark = createDemoMark(settings);
  const mark = await demoMark.read();
  const clock = options.clock ?? shiftedClock(mark?.clockOffsetMs ?? 0);
  const limits = createRateLimits(db, clock);
  const jobs = createJobs({ db, clock, log });
  const store = { ...database, files: createFiles(config.DATA_DIR) };
  const wiper = createWiper({ database, settings, clock });
  jobs.register([
    wiper.job,
    every(hourMs, 'platform.remove-ended-limits', limits.removeEnded),
    handle(fileRemoval, store.files.remove),
  ]);
  const traces = createTraces(database, log);
  const mounted: ServerModule[] = [];

  return {
    ...store,
    /** Knows no table: it is for statements that name none. */
    db: db as Kysely<unknown>,
    /** A lib's handle on its own tables. It exports no type of them, so no other lib can query them. */
    tables: <Tables>() => db as unknown as Kysely<Tables>,
    /** Fails where the store does not answer. */
    ping: () => db.selectFrom('migrations').select('name').limit(1).execute(),
    env,
    config,
    log,
    clock,
    jobs,
    settings,
    limits,
    traces,
    demoMark,
    demo: mark !== undefined,
    restores: await readRestores(settings),
    brands: createBrands({ defaults: options.brands, settings, env, basePort: config.PORT }),
    audit: createAudit(db, clock),

    /** A job removes the file, so that it goes if and only if the transaction that dropped it commits. */
    async discardFile(name: string | null) {
      if (name) await jobs.enqueue(fileRemoval, name);
    },

    wipeDeleted: wiper.wipeDeleted,

    backUp: (path: string) => writeBackup(store, path),
    restore: (path: string, modules: readonly ServerModule[], signsOfUse: readonly string[]) =>
      restoreBackup(store, path, { migrations: migrationsOf(modules), signsOfUse }),
    pendingUpgrade: (modules: readonly ServerModule[]) =>
      pendingUpgrade(store, migrationsOf(modules)),

    /** Given every module: refuses a newer version's store, and backs up an older one's and migrates it. */
    async upgrade(modules: readonly ServerModule[]) {
      const folder = config.UPGRADE_BACKUP === 'on' ? join(config.DATA_DIR, 'backups') : undefined;
      const backup = await upgrade(store, migrationsOf(modules), folder);
      if (backup) log.warn({ backup }, 'the store was backed up and upgraded');
    },

    /** Brings the modules' tables up to date and registers their jobs, lowest lib first. */
    async mount(modules: readonly ServerModule[]) {
      await migrate(database, migrationsOf(modules));
      mounted.push(...modules);
      for (const module of modules) jobs.register(module.jobs ?? []);
      for (const module of modules) await module.prepare?.();
    },

    routes: () => mounted.flatMap((module) => module.routes),
    inputFields: (): FieldReaders =>
      Object.fromEntries(mounted.flatMap(({ inputFields = {} }) => Object.entries(inputFields))),
    async greetings(brand: Brand) {
      const lines = await Promise.all(mounted.map(async (module) => module.greeting?.(brand)));
      return lines.filter((line) => line !== undefined);
    },
    checks: () => mounted.flatMap((module) => module.checks ?? []),

    async close() {
      await traces.allWritten();
      for (const module of mounted.splice(0).reverse()) await module.close?.();
      await db.destroy();
    },
  };
}

export type Platform = Awaited<ReturnType<typeof openPlatform>>;
