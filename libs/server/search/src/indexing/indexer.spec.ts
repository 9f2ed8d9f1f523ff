import { queryOf } from '@tw/matching/testing';
import { noticeStored } from '@tw/server-notices';
import { startNotices } from '@tw/server-notices/testing';
import { temporaryFolder } from '@tw/server-platform/testing';
import { openEmbeddedIndex } from '../embedded/embedded-index';
import { createSearch, type Search } from '../search';
import { startSearch } from '../testing';

const roads = [{ title: '青禾路改造' }, { title: '白鹭路改造' }];
const countRoads = (search: Search) =>
  search.count(search.unrestricted(queryOf({ keywords: ['路改造'] })));

it('indexes stored notices in a job, which may run twice and in either process', async () => {
  const first = await startSearch();
  const second = await startSearch({ env: first.env });
  const added = await first.addNotices(roads);
  expect(await countRoads(first.search)).toBe(0);

  await first.platform.jobs.emit(noticeStored, {
    cause: 'import',
    batchId: null,
    added,
    changed: [],
    removed: [],
  });
  await Promise.all([second.runJobs(['search.index']), first.runJobs(['search.index'])]);
  expect([await countRoads(first.search), await countRoads(second.search)]).toEqual([2, 2]);
});

it('does the jobs that wait in one write, and leaves none of them', async () => {
  const app = await startNotices();
  const index = openEmbeddedIndex(await temporaryFolder());
  const write = jest.spyOn(index, 'write');
  const search = await app.mount(createSearch({ ...app, index }));
  for (const road of roads) await app.addNotices([road]);
  await search.indexWaiting();
  expect(write).not.toHaveBeenCalled();

  await app.runJobs(['search.index']);
  expect(write.mock.calls.filter(([{ put }]) => put.length > 0)).toHaveLength(1);
  expect(await countRoads(search)).toBe(2);
  expect(await app.platform.jobs.counts()).not.toContainEqual(
    expect.objectContaining({ name: 'search.index' }),
  );
});

it('drops the notices of a batch that is undone', async () => {
  const { notices, search } = await startSearch();
  const batchId = await notices.batches.open({ label: 'roads', origin: 'import' });
  await notices.store(batchId, roads);
  await notices.batches.finish(batchId);
  await search.catchUp();
  expect(await countRoads(search)).toBe(2);

  await notices.batches.undo(batchId);
  await search.catchUp();
  expect(await countRoads(search)).toBe(0);
});

it('reindexes what changed without an event', async () => {
  const { platform, notices, search, addSearchable } = await startSearch();
  await addSearchable(roads);
  await notices.eraseAll();
  await platform.db.deleteFrom('jobs').execute();
  expect(await search.reindex()).toBe(0);
  expect(await countRoads(search)).toBe(0);
});

it('does not report having caught up while writes fail', async () => {
  const app = await startNotices();
  const index = openEmbeddedIndex(await temporaryFolder());
  const write = jest.spyOn(index, 'write').mockRejectedValue(new Error('disk full'));
  const search = await app.mount(createSearch({ ...app, index }));
  await app.addNotices(roads);
  await expect(search.catchUp()).rejects.toThrow(
    'Some notices are stored but not yet searchable: disk full',
  );

  write.mockRestore();
  await search.catchUp();
  expect(await countRoads(search)).toBe(2);
});
