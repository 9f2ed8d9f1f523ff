import { writeFile } from 'node:fs/promises';
import { appliedMigrations, migrate, type Migration } from '../database/migrations';
import { OperatorError, reasonOf } from '../operator-error';
import { createSettings } from '../store/settings';
import { readEntries } from './backup-file';
import { catalogueOf } from './catalogue';
import { recordRestore } from './restores';
import { verifyBackup } from './summary';
import type { Store } from './write-backup';

interface Options {
  /** Every migration that this version knows, in order. */
  migrations: readonly Migration[];
  /** Tables that stay empty until a store is used. The others may hold defaults, which are replaced. */
  signsOfUse: readonly string[];
}

const elsewhere = 'set DATA_DIR to a new folder, and any DATABASE_URL to a new database';

async function assertUnused(store: Store, signsOfUse: readonly string[], steps: string[]) {
  const catalogue = catalogueOf(store);
  for (const table of await catalogue.tables()) {
    if (signsOfUse.includes(table) && (await catalogue.holdsRows(table)))
      throw new OperatorError(`This store is not empty (it has ${table}): ${elsewhere}.`);
  }
  if ((await appliedMigrations(store)).some((name) => !steps.includes(name)))
    throw new OperatorError(`This store's tables are newer than the backup's: ${elsewhere}.`);
}

async function load(store: Store, path: string, written: Set<string>) {
  const catalogue = catalogueOf(store);
  for (const table of await catalogue.tables()) await catalogue.empty(table);

  for await (const entry of readEntries(path)) {
    if (entry.is === 'file') {
      written.add(entry.name);
      const flag = entry.at === 0 ? 'w' : 'a';
      await writeFile(store.files.path(entry.name), entry.bytes, { flag, flush: true });
    }
    if (entry.is === 'rows')
      await catalogue.insert(entry.table, entry.columns, entry.rows).catch((error: unknown) => {
        throw new Error(`${entry.table}: ${reasonOf(error)}`);
      });
    if (entry.is === 'sequence') await catalogue.setSequence(entry.table, entry.lastId);
  }
}

/**
 * Fills an unused store, all or nothing. Its tables are made as the backup's version had them, and
 * the next opening upgrades them like any others.
 */
export async function restoreBackup(store: Store, path: string, options: Options) {
  const summary = await verifyBackup(path);
  const steps = options.migrations.filter(({ name }) => summary.migrations.includes(name));
  const unknown = summary.migrations.find((name) => !steps.some((step) => step.name === name));
  if (unknown)
    throw new OperatorError(
      `A newer version has written ${path} (${unknown}): use that version or a later one.`,
    );

  const written = new Set<string>();
  try {
    await store.exclusively('migrations', async () => {
      await assertUnused(store, options.signsOfUse, summary.migrations);
      await migrate(store, steps);
      await store.files.makeFolder();
      await catalogueOf(store).withReferencesCheckedLast(() => load(store, path, written));
      await recordRestore(createSettings(store.db), summary.madeAt);
    });
  } catch (error) {
    for (const name of written) await store.files.remove(name);
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Nothing was restored (${reasonOf(error)}).`);
  }
  return summary;
}
