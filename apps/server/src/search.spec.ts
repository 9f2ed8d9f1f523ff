import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { install } from './testing';

const rows = [
  {
    title: '南京市青禾路绿化工程招标公告',
    url: 'https://a.example/1',
    publishedAt: '2025-03-04',
    text: '招标人：青禾园林局\n预算金额：120万元',
  },
  {
    title: '南京市白鹭湖绿化监理招标公告',
    url: 'https://a.example/2',
    publishedAt: '2025-03-06',
    text: '含照明。',
  },
  {
    title: '广州市松溪绿化工程中标公告',
    url: 'https://a.example/3',
    publishedAt: '2025-03-05',
    text: '中标人：松溪建设有限公司',
  },
];

it('searches from the command line, and again after the index is lost', async () => {
  const { importRows, json, run, env } = await install();
  await importRows(rows);

  expect(await json('search', '绿化', '--limit', '2')).toMatchObject({
    total: 3,
    items: [{ url: rows[1]?.url }, { url: rows[2]?.url }],
  });
  expect(
    await json(
      'search',
      '--any',
      '绿化',
      '--any',
      '照明',
      '--not',
      '监理',
      '--province',
      '江苏',
      '--kind',
      'tender',
    ),
  ).toMatchObject({
    total: 1,
    items: [
      {
        id: expect.any(Number),
        sources: [rows[0]?.url],
        buyer: '青禾园林局',
        budgetYuan: 1_200_000,
      },
    ],
  });
  expect(await run(['search', '--limit', '10001'])).toMatchObject({ exitCode: 2, stdout: '' });
  expect(await run(['search', '--province', '青禾'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('a province'),
  });

  await rm(join(env.DATA_DIR, 'notice-index.sqlite'));
  expect(await json('reindex')).toEqual({ indexed: 3 });
  expect(await json('search', '照明')).toMatchObject({ total: 1 });
});
