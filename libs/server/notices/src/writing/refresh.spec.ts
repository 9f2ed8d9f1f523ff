import { dayMs } from '@tw/vocabulary';
import fc from 'fast-check';
import { largestProject, linkProjects } from '../projects/linking';
import { settle } from '../projects/placement';
import { createRepositories } from '../storage/repositories';
import { startNotices } from '../testing';

const start = Date.parse('2025-01-01T00:00:00+08:00');

const record = fc
  .record({
    project: fc.constantFrom('青禾路工程', '青禾路工程一标段', '青禾路工程二次', '白沙桥工程'),
    kind: fc.constantFrom('招标', '变更', '中标', '废标'),
    day: fc.nat(400),
    projectNo: fc.constantFrom(null, null, 'QH-101', 'QH-102'),
    awardFen: fc.constantFrom(null, 700, 900),
  })
  .map(({ project, kind, day, projectNo, awardFen }) => ({
    title: `${project}${kind}公告`,
    publishedAt: start + day * dayMs,
    columns: { projectNo, awardFen, deadlines: { bids: start + (day + 20) * dayMs } },
  }));

it('leaves, after any imports and an undo, what deriving everything afresh would give', async () => {
  const { notices, platform, addBatch } = await startNotices();
  const repository = createRepositories(platform.db).notices;
  const batches = fc.array(fc.array(record, { minLength: 1, maxLength: 4 }), {
    minLength: 2,
    maxLength: 4,
  });

  await fc.assert(
    fc.asyncProperty(batches, fc.nat(), async (given, undone) => {
      await notices.eraseAll();
      const batchIds = [];
      for (const records of given) batchIds.push((await addBatch(records)).batchId);
      await notices.batches.undo(batchIds[undone % batchIds.length]!);

      const stored = await repository.after(0, 100);
      const afresh = linkProjects(stored).flatMap((members) =>
        settle(members).map((notice) => ({
          ...notice,
          projectId: Math.min(...members.map(({ id }) => id)),
        })),
      );
      expect(stored).toEqual(afresh.sort((a, b) => a.id - b.id));
      expect(await notices.count()).toBe(stored.length);
      const projects = await platform.db
        .selectFrom('projects')
        .select('id')
        .orderBy('id')
        .execute();
      expect(projects.map(({ id }) => id)).toEqual([
        ...new Set(stored.map(({ projectId }) => projectId)),
      ]);
    }),
    { seed: 17, numRuns: 40, endOnFailure: true },
  );
});

it('leaves a full project alone when more notices come with its title', async () => {
  const { platform, addNotices } = await startNotices();
  const title = '办公设备采购招标公告';
  await addNotices(Array(largestProject).fill({ title, publishedAt: start }));
  await addNotices(Array(2).fill({ title, publishedAt: start - dayMs }));

  const projects = platform.db.selectFrom('projects').select(['id', 'notices']).orderBy('id');
  expect(await projects.execute()).toEqual([
    { id: 1, notices: largestProject },
    { id: largestProject + 1, notices: 2 },
  ]);
});

it('looks a title that thousands share up by its latest notices, and its neighbours in full', async () => {
  const { platform, addNotices } = await startNotices();
  const repository = createRepositories(platform.db).notices;
  await addNotices([{ title: '白沙桥工程招标公告' }, { title: '办公设备采购招标公告' }]);
  const [rare, common] = await repository.byIds([1, 2]);
  await repository.save(Array.from({ length: 2000 }, (_, at) => ({ ...common, id: at + 3 })));

  const found = await repository.withKeys('titleKey', [rare.titleKey, common.titleKey]);
  expect(found.map(({ id }) => id).sort((a, b) => a - b)).toEqual([
    1,
    ...Array.from({ length: 300 }, (_, at) => 1703 + at),
  ]);
});
