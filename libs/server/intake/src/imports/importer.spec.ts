import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { noticeQuery } from '@tw/vocabulary';
import { noNotes } from './import-report';
import { startIntake } from '../testing';
import { fileInput, rowsInput } from './inputs';
import { readNotices } from './read-notices';

const notice = (id: number, more = {}) => ({
  title: `青川县第${id}号道路工程招标公告`,
  url: `https://a.example/${id}`,
  publishedAt: '2026-03-04',
  text: '预算金额：100万元。沥青路面。',
  ...more,
});

async function start() {
  const started = await startIntake();
  const { search, intake } = started;
  return {
    ...started,
    found: (word: string) =>
      search.count(search.unrestricted(noticeQuery.parse({ keywords: [word] }))),
    importRows: (rows: object[], options = {}) => intake.import([rowsInput('feed', rows)], options),
  };
}

it('accounts for every row, and the notices are searchable when it returns', async () => {
  const { importRows, found } = await start();
  const report = await importRows([
    notice(1, { views: 7 }),
    notice(2),
    notice(2),
    notice(3, { title: null }),
  ]);
  expect(report).toMatchObject({
    read: 4,
    added: 2,
    updated: 0,
    unchanged: 1,
    rejected: [{ file: 'feed', row: 4 }],
  });
  expect(report.columns).toMatchObject([
    { file: 'feed', as: 'notice', used: { title: 'title' }, ignored: ['views'] },
  ]);
  expect(await found('沥青')).toBe(2);
});

it('adds nothing the second time, and updates what the source has changed', async () => {
  const { importRows, found } = await start();
  await importRows([notice(1), notice(2)]);
  expect(await importRows([notice(1), notice(2, { text: '水泥路面' })])).toMatchObject({
    added: 0,
    updated: 1,
    unchanged: 1,
  });
  expect(await found('水泥')).toBe(1);
});

it('gives the same counts in a dry run, and writes nothing', async () => {
  const { importRows, notices } = await start();
  const rows = [
    notice(1),
    notice(1),
    { 企业名称: '甲建设有限公司', 资质名称: '市政公用工程施工总承包一级' },
  ];
  const rehearsed = await importRows(rows, { dryRun: true });
  expect([await notices.count(), (await notices.batches.list({ page: 1, size: 1 })).total]).toEqual(
    [0, 0],
  );
  expect(await importRows(rows)).toEqual({ ...rehearsed, added: 2, batchId: expect.any(Number) });
});

it('carries a stopped import on in its batch, so that one undo takes all back', async () => {
  const { intake, notices, platform } = await start();
  const files = [1, 2].map((id) => ({ id, path: join(platform.config.DATA_DIR, `${id}.jsonl`) }));
  for (const { id, path } of files) await writeFile(path, JSON.stringify(notice(id)));
  const inputs = files.map(({ path }) => fileInput(path));
  const stop = new AbortController();
  await expect(
    intake.import(inputs, { signal: stop.signal, onProgress: () => stop.abort() }),
  ).rejects.toThrow('aborted');

  expect(await intake.import(inputs)).toMatchObject({ added: 1, unchanged: 1, batchId: 1 });
  expect(await intake.import(inputs)).toMatchObject({ unchanged: 2, batchId: 2 });
  await notices.batches.undo(2);
  await notices.batches.undo(1);
  expect(await notices.count()).toBe(0);
});

it('leaves out a number that a spreadsheet has rounded, so that it links no projects', async () => {
  const { importRows, platform } = await start();
  const report = await importRows([1, 2].map((id) => notice(id, { 项目编号: '4.40392E+12' })));
  expect(report.warnings[0]?.reason).toContain('has lost digits');
  expect(await platform.db.selectFrom('projects').select('id').execute()).toHaveLength(2);
});

it('goes on after a file that cannot be read', async () => {
  const { intake } = await start();
  expect(
    await intake.import([fileInput('no-such-file.csv'), rowsInput('feed', [notice(1)])]),
  ).toMatchObject({
    read: 2,
    added: 1,
    rejected: [{ file: 'no-such-file.csv', row: 0, reason: 'there is no such file' }],
  });
});

it('reads without a store, and a column wins over the text', async () => {
  const notes = noNotes();
  const budgets = [];
  const input = rowsInput('feed', [notice(1), notice(2, { '预算(万元)': 250 })]);
  for await (const { facts } of readNotices(
    [input],
    { map: { agent: '中介' } },
    Date.parse('2026-03-05'),
    notes,
  ))
    budgets.push(facts.budgetFen);
  expect(budgets).toEqual([100_000_000, 250_000_000]);
  expect(notes.warnings).toEqual([
    {
      file: 'feed',
      row: 0,
      reason: '--map agent=中介 matches no column',
      code: 'mappedColumnAbsent',
      params: { field: 'agent', column: '中介' },
    },
  ]);
});
