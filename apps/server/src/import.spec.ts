import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { install } from './testing';

const projects = 730;

const notice = (id: number) => ({
  title: `青川县第${id % projects}号道路工程${id < projects ? '招标公告' : '中标结果公告'}`,
  url: `https://a.example/${id}`,
  publishedAt: '2025-03-04',
  text: `项目编号：QC-${id % projects}\n招标人：青川县建设局\n预算金额：${id + 1}万元\n${id < projects ? '' : `中标人：青川第${id % 9}建设有限公司`}`,
});

it('reports each rejected row with exit code 1, stores the rest, and can take them back', async () => {
  const { file, run, json } = await install();
  const path = await file('a.csv', '事由,日期\n甲路绿化工程,2025-03-04\n乙路绿化工程,03/04/2025\n');
  const { exitCode, stdout } = await run([
    'import',
    path,
    '--map',
    'title=事由',
    '--province',
    '四川',
    '--json',
  ]);
  const report = JSON.parse(stdout);
  expect(exitCode).toBe(1);
  expect(report).toMatchObject({
    read: 2,
    added: 1,
    rejected: [{ file: path, row: 3, reason: expect.stringContaining('--date-order') }],
  });
  expect(await json('search', '绿化')).toMatchObject({ total: 1, items: [{ province: '四川省' }] });

  expect(await json('batches', 'list')).toMatchObject({
    items: [{ id: report.batchId, label: 'a.csv' }],
  });
  await json('batches', 'undo', String(report.batchId));
  expect(await json('search', '绿化')).toMatchObject({ total: 0 });
});

it('reads one line a notice without making a store, and exits with 2 on a wrong call', async () => {
  const { jsonLines, run, env } = await install();
  const path = await jsonLines([notice(0), notice(projects)]);
  const { stdout } = await run(['read', path, '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { kind: 'tender', budgetYuan: 10_000, publishedAt: '2025-03-04T00:00:00+08:00' },
    { kind: 'award', winners: ['青川第1建设有限公司'] },
  ]);
  expect(existsSync(`${env.DATA_DIR}/records.sqlite`)).toBe(false);
  expect(await run(['read', path, '--map', 'colour=颜色'])).toMatchObject({ exitCode: 2 });
});

it('ends with the same data when it is killed half way and run again', async () => {
  const [whole, killed] = await Promise.all([install(), install()]);
  const path = await whole.jsonLines(Array.from({ length: 2 * projects }, (_, id) => notice(id)));
  await whole.json('import', path);

  const first = killed.launch(['import', path]);
  while (first.isRunning() && !first.output.stderr.includes(' read: ')) await sleep(5);
  await first.stop('SIGKILL');
  const { added, unchanged } = await killed.json('import', path);
  expect(Math.min(added, unchanged)).toBeGreaterThan(0);

  const [expected, found] = await Promise.all(
    [whole, killed].map(async ({ json }) => {
      const { items } = await json('search', '道路', '--limit', '10000');
      return items.map(({ id, ...item }: { id: number }) => JSON.stringify(item)).sort();
    }),
  );
  expect(found).toHaveLength(2 * projects);
  expect(found).toEqual(expected);
});
