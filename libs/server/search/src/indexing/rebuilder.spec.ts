import { copyFile, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { queryOf } from '@tw/matching/testing';
import { startNotices } from '@tw/server-notices/testing';
import { temporaryFolder } from '@tw/server-platform/testing';
import { openEmbeddedIndex } from '../embedded/embedded-index';
import { createSearch, type Search } from '../search';
import { startSearch } from '../testing';

const road = (name: string) => ({ title: `${name}路改造`, url: 'https://notices.example/1' });
const count = (search: Search, word: string) =>
  search.count(search.unrestricted(queryOf({ keywords: [word] })));
const fileOf = ({ platform }) => join(platform.config.DATA_DIR, 'notice-index.sqlite');
const rebuilding = { code: '503', message: '搜索索引正在重建，请稍后再试' };

async function removeAll(file: string) {
  const folder = join(file, '..');
  for (const name of await readdir(folder))
    if (name.startsWith('notice-index')) await rm(join(folder, name));
}

async function copyAnotherStores(file: string) {
  const other = await startSearch();
  await other.addSearchable([road('松溪')]);
  await copyFile(fileOf(other), file);
}

it.each<[string, (file: string, older: string) => Promise<void>]>([
  ['deleted', (file) => rm(file)],
  ['deleted with its log', removeAll],
  ['replaced by an older copy', (file, older) => rename(older, file)],
  ['overwritten by an older copy', (file, older) => copyFile(older, file)],
  ["overwritten by another store's", copyAnotherStores],
  ['damaged', (file) => writeFile(file, 'not a database'.repeat(2000))],
])('refuses searches once the index is %s, and rebuilds it at once', async (_, spoil) => {
  const server = await startSearch();
  const worker = await startSearch({ env: server.env });
  const older = join(await temporaryFolder(), 'older');
  await worker.addSearchable([road('青禾')]);
  await copyFile(fileOf(server), older);
  // The number of notices stays as it is in the copy.
  await worker.addSearchable([road('白鹭')]);
  await worker.runJobs();
  expect(await count(server.search, '白鹭')).toBe(1);

  await spoil(fileOf(server), older);
  await expect(count(server.search, '白鹭')).rejects.toMatchObject(rebuilding);
  await expect(server.search.newestId()).rejects.toMatchObject(rebuilding);
  expect(await server.search.checks?.[0]?.run()).toMatchObject({ status: 'fault' });

  await worker.platform.jobs.runDue();
  expect([await count(server.search, '白鹭'), await count(server.search, '路')]).toEqual([1, 1]);
  expect(await server.search.checks?.[0]?.run()).toMatchObject({ status: 'ok' });
});

it('takes no later write for a repair', async () => {
  const t = await startSearch();
  await t.addSearchable([road('青禾')]);
  await removeAll(fileOf(t));
  await t.addNotices([{ title: '白鹭路改造' }]);
  await t.platform.jobs.runDue(['search.index']);
  await expect(count(t.search, '路')).rejects.toMatchObject(rebuilding);
});

it('looks at the index when a worker starts, whenever it last did', async () => {
  const t = await startSearch();
  await t.addSearchable([road('青禾')]);
  await t.runJobs();
  await removeAll(fileOf(t));
  await t.runJobs();
  expect(await count(t.search, '青禾')).toBe(1);
});

it.each([
  ['is cut off', () => Promise.reject(new Error('cut off')), 'cut off'],
  ['loses the file again', removeAll, 'replaced while it was being built'],
])('vouches for no rebuild that %s', async (_, disturb, cause) => {
  const t = await startNotices();
  await t.addNotices([road('青禾')]);
  const index = openEmbeddedIndex(t.platform.config.DATA_DIR);
  const search = await t.mount(createSearch({ ...t, index }));
  jest.spyOn(index, 'prune').mockImplementationOnce(() => disturb(fileOf(t)));

  await expect(search.reindex()).rejects.toThrow(cause);
  await expect(count(search, '青禾')).rejects.toMatchObject(rebuilding);
  expect(await search.reindex()).toBe(1);
  expect(await count(search, '青禾')).toBe(1);
});

it('answers throughout the reindex of a whole index', async () => {
  const { search, addSearchable } = await startSearch();
  await addSearchable([road('青禾')]);
  const counts: Promise<number>[] = [];
  await search.reindex(() => counts.push(count(search, '青禾')));
  expect(await Promise.all(counts)).toEqual([1, 1]);
});

it('distrusts the index that a restored store finds, though it is a later one of its own', async () => {
  const t = await startSearch();
  await t.addSearchable([road('青禾')]);
  const restores = [{ madeAt: 1, at: 2 }];
  const index = openEmbeddedIndex(t.platform.config.DATA_DIR);
  const restored = createSearch({ ...t, platform: { ...t.platform, restores }, index });
  await expect(count(restored, '青禾')).rejects.toMatchObject(rebuilding);
  await index.close();
});
