import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startPlatform, temporaryFolder } from '../testing';
import { appliedMigrations } from '../database/migrations';
import { verifyBackup } from './summary';

const moduleOf = (...migrations) => ({ migrations, routes: [], jobs: [] });

const notesTable = {
  name: 'test/001-notes',
  up: ({ tableWithId, engine }) =>
    tableWithId('notes')
      .addColumn('answers', 'bigint', (column) => column.references('notes.id'))
      .addColumn('text', 'text')
      .addColumn('share', 'double precision')
      .addColumn('bytes', engine === 'sqlite' ? 'blob' : 'bytea')
      .execute(),
};
const addColumn = (name) => ({
  name: `test/002-${name}`,
  up: ({ schema }) => schema.alterTable('notes').addColumn(name, 'text').execute(),
});
const notes = moduleOf(notesTable);

const sqlite = async () => ({ env: { DATA_DIR: await temporaryFolder() } });
const asTested = async () => ({});
const emptyStore = async (options = {}) => (await startPlatform(options)).platform;
const newPath = async () => join(await temporaryFolder(), 'store.backup');
const notesOf = ({ db }) => db.selectFrom('notes').selectAll().orderBy('id').execute();

async function storeWithNotes(options = {}) {
  const platform = await emptyStore(options);
  await platform.mount([notes]);
  const rows = Array.from({ length: 450 }, (_, n) => ({
    text: ['第一行\n"第二行"\u2028𠮷', '', '007', null][n % 4],
    share: n / 7,
    bytes: n % 2 ? Buffer.from([0, 255, n % 256]) : null,
  }));
  await platform.db.insertInto('notes').values(rows).execute();
  await platform.db.updateTable('notes').set({ answers: 449 }).where('id', '=', 1).execute();
  await platform.db.deleteFrom('notes').where('id', '=', 450).execute();
  await platform.settings.set('key', 'secret');
  return platform;
}

it.each([
  ['from SQLite', sqlite, asTested],
  ['into SQLite', asTested, sqlite],
])('restores every row, file and next id, %s', async (_way, from, into) => {
  const source = await storeWithNotes(await from());
  const contents = [Buffer.alloc(0), Buffer.alloc(1_200_000, '图纸')];
  const names = await Promise.all(contents.map((bytes) => source.files.put(bytes, 'bin')));
  const path = await newPath();
  expect(await source.backUp(path)).toMatchObject({ rows: { notes: 449, settings: 1 }, files: 2 });

  const copy = await emptyStore(await into());
  await copy.restore(path, [notes], ['settings']);

  expect(await notesOf(copy)).toEqual(await notesOf(source));
  for (const [at, name] of names.entries())
    expect(contents[at].equals(await readFile(copy.files.path(name)))).toBe(true);
  const added = copy.db.insertInto('notes').values({ text: '新' }).returning('id');
  expect(await added.executeTakeFirst()).toEqual({ id: 451 });
  // SQLite's errors come from whichever spec loaded it first, so `toThrow` may not know them.
  const orphan = copy.db.insertInto('notes').values({ answers: 999 }).execute();
  await expect(orphan).rejects.toHaveProperty('message', expect.stringMatching(/foreign key/i));
});

it('holds one moment of a store that another process is writing', async () => {
  const source = await storeWithNotes();
  const other = await emptyStore({ env: source.env });
  const path = await newPath();
  let written = 0;
  let writing = true;
  const writer = (async () => {
    for (; writing; written++) {
      await other.transaction(async () => {
        await other.audit.record({ brand: 'alpha', userId: null }, 'note');
        await other.db.insertInto('notes').values({ text: '同时' }).execute();
      });
      await new Promise(setImmediate);
    }
  })();

  const { rows } = await source.backUp(path).finally(() => (writing = false));
  await writer;
  expect(rows.notes - 449).toBe(rows.audit_entries ?? 0);
  expect(written).toBeGreaterThan(rows.notes - 449);
});

describe('a refusal leaves everything as it was', () => {
  let source, path, empty;
  beforeAll(async () => {
    [source, path, empty] = [await storeWithNotes(), await newPath(), await emptyStore()];
    await source.backUp(path);
  });

  it.each([
    ['cut short', (bytes) => bytes.subarray(0, -20), /damaged or cut short/],
    ['changed', (bytes) => bytes.fill(7, 2000, 2004), /damaged/],
    ['something else', () => '标题,链接', /not a backup/],
    ['empty', () => '', /not a backup/],
  ])('of a file that is %s', async (_how, spoil, message) => {
    const spoiled = await newPath();
    await writeFile(spoiled, spoil(await readFile(path)));
    await expect(empty.restore(spoiled, [notes], [])).rejects.toThrow(message);
    expect(await appliedMigrations(empty)).not.toContain(notesTable.name);
  });

  it("of a newer version's backup", async () => {
    await expect(empty.restore(path, [], [])).rejects.toThrow(/newer version.*test\/001-notes/);
  });

  it('of a store in use', async () => {
    await source.settings.set('later', 1);
    await expect(source.restore(path, [notes], ['settings'])).rejects.toThrow(/not empty/);
    expect(await source.db.selectFrom('settings').selectAll().execute()).toHaveLength(2);
  });

  it('to write over a file that is no backup', async () => {
    const other = await newPath();
    await writeFile(other, '合同');
    await expect(source.backUp(other)).rejects.toThrow(/exists and is not a backup/);
    expect(await readFile(other, 'utf8')).toBe('合同');
  });
});

describe('an upgrade', () => {
  const folderOf = ({ config }) => join(config.DATA_DIR, 'backups');

  it('backs up first, and keeps the last two backups', async () => {
    const store = await storeWithNotes();
    const steps = ['a', 'b', 'c'].map(addColumn);
    for (const known of [1, 2, 3, 3])
      await store.upgrade([moduleOf(notesTable, ...steps.slice(0, known))]);

    const names = (await readdir(folderOf(store))).sort();
    const backups = await Promise.all(
      names.map((name) => verifyBackup(join(folderOf(store), name))),
    );
    expect(backups.map(({ migrations, rows }) => [migrations.at(-1), rows.notes])).toEqual([
      ['test/002-a', 449],
      ['test/002-b', 449],
    ]);
    expect((await notesOf(store))[0]).toHaveProperty('c');
  });

  it('does not begin where the backup cannot be written', async () => {
    const store = await storeWithNotes();
    await writeFile(folderOf(store), '');
    await expect(store.upgrade([moduleOf(notesTable, addColumn('a'))])).rejects.toThrow(
      /was not upgraded/,
    );
    expect((await notesOf(store))[0]).not.toHaveProperty('a');
  });

  it("follows the restore of an older version's backup", async () => {
    const path = await newPath();
    await (await storeWithNotes()).backUp(path);
    const newer = moduleOf(notesTable, addColumn('a'));
    const copy = await emptyStore();
    await copy.restore(path, [newer], []);
    await copy.upgrade([newer]);
    expect((await notesOf(copy))[448]).toMatchObject({ id: 449, a: null });
  });
});
