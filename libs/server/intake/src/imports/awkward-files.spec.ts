import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { startIntake } from '../testing';
import { fileInput } from './inputs';

let t: Awaited<ReturnType<typeof startIntake>>;
beforeAll(async () => {
  t = await startIntake();
});
afterEach(() => t.notices.eraseAll());

async function imported(content: string | Buffer, options = {}) {
  const path = join(t.platform.config.DATA_DIR, 'file');
  await writeFile(path, content);
  const report = await t.intake.import([fileInput(path)], options);
  const ids = await t.platform.db.selectFrom('notices').select('id').orderBy('id').execute();
  return { report, notices: await t.notices.printed(ids.map(({ id }) => id)) };
}
const noticesOf = async (content: string | Buffer) => (await imported(content)).notices;

function workbook(bookType: 'xlsx' | 'xls', ...grids: unknown[][][]): Buffer {
  const book = utils.book_new();
  for (const grid of grids) utils.book_append_sheet(book, utils.aoa_to_sheet(grid));
  book.Workbook = { Sheets: grids.map((_, at) => ({ Hidden: at > 0 ? 1 : 0 })) };
  return write(book, { type: 'buffer', bookType });
}

const [title, url] = ['云溪路改造工程招标公告', 'https://a.example/n?id=1'];

it.each([
  [
    'a link on 查看',
    workbook('xlsx', [
      ['标题', '操作'],
      [title, { t: 's', v: '查看', l: { Target: url } }],
    ]),
  ],
  ['a link on the title', workbook('xlsx', [['标题'], [{ t: 's', v: title, l: { Target: url } }]])],
  ['a link in XLS', workbook('xls', [['标题'], [{ t: 's', v: title, l: { Target: url } }]])],
  [
    'a formula with no result',
    workbook('xlsx', [['标题'], [{ t: 'n', f: `HYPERLINK("${url}","${title}")` }]]),
  ],
  ['a formula in CSV', `标题\n"=HYPERLINK(""${url}"",""${title}"")"`],
  [
    'a table in HTML',
    `<table><tr><td>标题<td>日期<tr><td><a href="${url}">${title}</a><td></table>`,
  ],
  [
    'a hidden sheet',
    workbook(
      'xlsx',
      [
        ['标题', '链接'],
        [title, url],
      ],
      [['名称'], ['房建']],
    ),
  ],
  [
    'a hidden sheet in XLS',
    workbook(
      'xls',
      [
        ['标题', '链接'],
        [title, url],
      ],
      [['名称'], ['房建']],
    ),
  ],
  ["Python's lists", `标题,链接,招标人\n['\\xa0${title}'],"('${url}',)",[]`],
  ['lists of one in JSON', JSON.stringify({ title: [title], link: [url] })],
  ['nested objects', JSON.stringify({ _source: { notice: { name: title, href: url } } })],
  ['a tab after every cell', `标题\t,链接\t\n${title}\t,${url}\t\n`],
  ['no header', `${title},2026-03-02,${url}\n`],
  ['names that say nothing', `字段1,字段2\n${title},${url}\n`],
])('finds the one notice and its address in a file with %s', async (_, content) => {
  expect(await noticesOf(content)).toMatchObject([{ title, url, buyer: null }]);
});

it.each([
  [128.5, '0.00"万""元"', 1_285_000],
  [128.5, '#,##0.00\\万\\元_);[Red](0.00)', 1_285_000],
  [1_285_000, '0!.0,"万元"', 1_285_000],
  [1_285_000, '[$¥-804]#,##0.00', 1_285_000],
  [1_285_000, '[$USD] #,##0.00', null],
])('reads %d in the format %s as %s yuan', async (v, z, budgetYuan) => {
  const book = workbook('xlsx', [
    ['标题', '预算'],
    [title, { t: 'n', v, z }],
  ]);
  expect(await noticesOf(book)).toMatchObject([{ budgetYuan }]);
});

it.each([
  ['2026-03-10 09:00 至 2026-03-25 09:30', '2026-03-25T09:30'],
  ['2026年3月10日-3月26日 14:00', '2026-03-26T14:00'],
  ['2026/3/25 09:00-09:30', '2026-03-25T09:30'],
  ['2026-12-28~01-06 10:00', '2027-01-06T10:00'],
  ['2026-03-25T09:30:00-01:00', '2026-03-25T18:30'],
])('takes the deadline %s to be %s', async (written, end) => {
  const [notice] = await noticesOf(`项目名称,发布时间,截止时间\n云溪路,2026-03-02,${written}`);
  expect(notice).toMatchObject({ kind: 'tender', deadline: expect.stringContaining(end) });
});

it('takes a kind from the columns, and a region from the buyer, only where nothing else gives them', async () => {
  const csv =
    '标题,招标人,中标价,省份\n云溪路,芜湖市云溪中学,860000,\n白鹭桥招标公告,芜湖市云溪中学,860000,江苏';
  expect(await noticesOf(csv)).toMatchObject([
    { kind: 'award', province: '安徽省', city: '芜湖市' },
    { kind: 'tender', province: '江苏省', city: null },
  ]);
});

describe.each([
  ['a link', url, ''],
  ['no link', '', ''],
  ['one lot', url, '一标段'],
])('rows of one notice with %s', (_, link, lot) => {
  const table = (...rows: string[]) =>
    [
      '标题,链接,标段,日期,中标人,中标价(万元)',
      ...rows.map((row) => `课桌中标公告,${link},${lot},2026-03-02,${row}`),
    ].join('\n');

  it('add up within an import, and are corrected by a later one', async () => {
    const both = table('甲有限公司,100', '乙有限公司,150', '甲有限公司,100');
    const summed = [{ winners: ['甲有限公司', '乙有限公司'], awardYuan: 2_500_000 }];
    expect(await noticesOf(both)).toMatchObject(summed);
    expect(await imported(both)).toMatchObject({ report: { unchanged: 3 }, notices: summed });
    expect(await noticesOf(table('甲有限公司,100', '丙有限公司,160'))).toMatchObject([
      { winners: ['甲有限公司', '丙有限公司'], awardYuan: 2_600_000 },
    ]);
    expect(await noticesOf(table('甲有限公司,100'))).toMatchObject([
      { winners: ['甲有限公司'], awardYuan: 1_000_000 },
    ]);
  });
});

it('does not add the losers of a ranked table to its winner', async () => {
  const csv = '标题,排名,中标单位,中标价\n课桌,1,甲有限公司,860000\n课桌,2,乙有限公司,890000';
  expect(await noticesOf(csv)).toMatchObject([
    {
      winners: ['甲有限公司'],
      awardYuan: 860_000,
      candidates: [{ rank: 1 }, { rank: 2, priceYuan: 890_000 }],
    },
  ]);
});

it('lets a title outweigh the label of a call, but no other label', async () => {
  const csv = '标题,类型\n云溪路成交公告,招标公告\n合同管理系统,招标公告\n白鹭桥招标公告,中标公告';
  expect((await noticesOf(csv)).map(({ kind }) => kind)).toEqual(['award', 'tender', 'award']);
});

it('does not take the end of signing up for that of bidding', async () => {
  const csv = `标题,日期,报名截止时间,截止时间\n${title},2026-03-02,2026-03-09 17:00,2026/3/9 17:00`;
  expect(await noticesOf(csv)).toMatchObject([{ deadline: null }]);
});

it('remembers a mapping for the same header, until it is told to forget', async () => {
  const lastBuyer = async (row: string, options = {}) =>
    (await imported(`事由,对方\n${row}`, options)).notices.at(-1)?.buyer;
  await imported('事由,对方\n桥,甲局', { map: { title: '事由', buyer: '对方' }, dryRun: true });
  expect(await lastBuyer('桥,甲局')).toBeUndefined();
  await lastBuyer('桥,甲局', { map: { title: '事由', buyer: '对方' } });
  expect(await lastBuyer('路,乙局')).toBe('乙局');
  expect(await lastBuyer('渠,丙局', { map: { agent: '对方' } })).toBeNull();
  await lastBuyer('闸,丁局', { forget: true });
  expect((await imported('事由,对方\n坝,戊局')).report.rejected).toMatchObject([
    { code: 'noTitleColumn' },
  ]);
});
