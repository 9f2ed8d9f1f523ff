import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { appliedMigrations, migrate, type Migration } from '../database/migrations';
import { OperatorError, reasonOf } from '../operator-error';
import { writeBackup, type Store } from './write-backup';

const backupsKept = 2;
const prefix = 'before-upgrade-';

/** The steps that an older store lacks. A new one has only the step that opens it, and is not older. */
export async function pendingUpgrade(store: Store, migrations: readonly Migration[]) {
  const known = [...new Set(migrations.map(({ name }) => name))];
  const applied = await appliedMigrations(store);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown)
    throw new OperatorError(
      `A newer version has written this store (${unknown}): use that version or a later one.`,
    );
  return applied.length > 1 ? known.filter((name) => !applied.includes(name)) : [];
}

async function backUpInto(folder: string, store: Store) {
  await mkdir(folder, { recursive: true });
  const path = join(folder, `${prefix}${new Date().toISOString().replace(/\D/g, '')}.backup`);
  await writeBackup(store, path);
  const own = (await readdir(folder)).filter((name) => name.startsWith(prefix)).sort();
  // An upgrade that was killed leaves a part of a file, which must not count as a backup.
  const kept = own.filter((name) => name.endsWith('.backup')).slice(-backupsKept);
  for (const name of own.filter((name) => !kept.includes(name))) await rm(join(folder, name));
  return path;
}

/** Brings an older store up to date, after a backup into `folder`. Returns the backup's path. */
export async function upgrade(store: Store, migrations: readonly Migration[], folder?: string) {
  const isOlder = async () => (await pendingUpgrade(store, migrations)).length > 0;
  if (!(await isOlder())) return undefined;

  return store.exclusively('migrations', async () => {
    // Another process may have done it while this one waited.
    if (!(await isOlder())) return undefined;
    try {
      const path = folder && (await backUpInto(folder, store));
      await migrate(store, migrations);
      return path;
    } catch (error) {
      throw new OperatorError(`The store was not upgraded, and is as it was: ${reasonOf(error)}`);
    }
  });
}
