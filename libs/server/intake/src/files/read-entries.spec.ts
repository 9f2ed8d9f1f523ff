import { gzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { limits } from '../limits';
import { wordsOf } from '../problems/import-problems';
import { headerScore } from '../columns/column-plan';
import { readEntries } from './read-entries';

async function read(content: string | Uint8Array, chunkBytes = 65_536) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  const entries = [];
  for await (const entry of readEntries(chunks(), (names) => headerScore(names, {})))
    entries.push(entry);
  return entries;
}

const valuesOf = async (content: string | Uint8Array, chunkBytes?: number) =>
  (await read(content, chunkBytes)).map((entry) => ('values' in entry ? entry.values : entry));

const outline = async (content: string | Uint8Array) =>
  (await read(content)).map((entry) => [
    entry.row,
    'values' in entry
      ? (entry.values.标题 ?? entry.values.title)
      : wordsOf('problem' in entry ? entry.problem : entry.skipped).en,
  ]);

function workbook(
  sheets: Record<string, object>,
  bookType: 'xlsx' | 'xls' | 'xlml' = 'xlsx',
  props = {},
): Buffer {
  const book = { ...utils.book_new(), ...props };
  for (const [name, sheet] of Object.entries(sheets)) {
    utils.book_append_sheet(book, Array.isArray(sheet) ? utils.aoa_to_sheet(sheet) : sheet, name);
  }
  return write(book, { type: 'buffer', bookType, bookSST: true });
}

const rows = [
  { 标题: '云溪路改造工程招标公告', 招标人: '𠮷川建设公司' },
  { 标题: '白鹭湖绿化, 二期', 招标人: '白鹭湖管理处' },
];
const grid = [Object.keys(rows[0]!), ...rows.map(Object.values)];
const csv = stringify(grid);
const lines = rows.map((row) => JSON.stringify(row)).join('\n');
const htmlTable = `<html><table>${grid.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table></html>`;

it.each([
  ['CSV', csv],
  ['CSV with a byte-order mark and CRLF', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['CSV with CR', csv.replaceAll('\n', '\r')],
  ['GB18030', encode(csv, 'gb18030')],
  [
    "Excel's Unicode text",
    encode(stringify(grid, { delimiter: '\t' }), 'utf16le', { addBOM: true }),
  ],
  ['UTF-16BE with no mark', encode(csv, 'utf16be')],
  ['semicolons under a sep line', `sep=;\n${stringify(grid, { delimiter: ';' })}`],
  [
    'a Markdown table',
    `|标题|招标人|\n|---|---|\n${grid
      .slice(1)
      .map((row) => `|${row.join('|')}|\n`)
      .join('')}`,
  ],
  ['a title, notes and blank rows', `[汇总] 三月公告\n导出人,张三\n\n${csv},\n\n`],
  ['JSON Lines', lines],
  ['JSON Lines in a code fence', `\`\`\`json\n${lines}\n\`\`\`\n`],
  ['a JSON array', JSON.stringify(rows, null, 2)],
  [
    'a wrapped list',
    JSON.stringify({ code: 200, name: 'export', data: { tags: [], records: rows } }),
  ],
  ['gzip of GB18030', gzipSync(encode(csv, 'gb18030'))],
  ['XLSX', workbook({ 公告: grid })],
  ['XLS', workbook({ 公告: grid }, 'xls')],
  ['an XML workbook', workbook({ 公告: grid }, 'xlml')],
  ['gzip of XLSX', gzipSync(workbook({ 公告: grid }))],
  ['an HTML table', htmlTable],
])('reads %s, however the bytes arrive', async (_, content) => {
  expect(await valuesOf(content)).toEqual(rows);
  expect(await valuesOf(content, 3)).toEqual(rows);
});

it('reads JSON as Python writes it', async () => {
  const content = `{"title": "NaN, None,}", "budget": NaN,}\n{'title': '甲"路"', 'url': None}`;
  expect(await valuesOf(content)).toEqual([
    { title: 'NaN, None,}', budget: null },
    { title: '甲"路"', url: null },
  ]);
});

it('does not take a short first title for a unit', async () => {
  expect(await valuesOf('title\nroad\n-\nbridge')).toEqual([
    { title: 'road' },
    { title: 'bridge' },
  ]);
});

it('chooses the encoding at the first byte beyond ASCII, however late', async () => {
  const content = encode(`title\n${'plain ascii title\n'.repeat(10_000)}绿化工程\n`, 'gb18030');
  expect((await valuesOf(content)).at(-1)).toEqual({ title: '绿化工程' });
});

it('reads back any CSV and any JSON that a writer makes', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '路', ',', '"', '\n', ';', '{', ']', '\\', ' '),
  });
  const row = fc.record({ title: text.map((rest) => `工程${rest}`), text, buyer: text });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1 }),
      fc.integer({ min: 1, max: 50 }),
      async (written, chunkBytes) => {
        expect(await valuesOf(stringify(written, { header: true }), chunkBytes)).toEqual(written);
        expect(await valuesOf(JSON.stringify(written), chunkBytes)).toEqual(written);
      },
    ),
    { seed: 4, numRuns: 100 },
  );
});

describe('a broken line costs that line only', () => {
  it('in JSON Lines, even the first', async () => {
    expect(await outline('{"title": "cut sh\n{"title":"甲"}\n\n7\n{"title":"乙"}')).toEqual([
      [1, expect.stringContaining('not valid JSON')],
      [2, '甲'],
      [4, 'not a JSON object with named fields'],
      [5, '乙'],
    ]);
  });

  it('in a JSON array', async () => {
    expect(await outline('[{"title":"甲"},{"title":?},{"title":"乙"},{"title":"cut')).toEqual([
      [1, '甲'],
      [2, expect.stringContaining('not valid JSON')],
      [3, '乙'],
      [4, expect.stringContaining('not valid JSON')],
    ]);
  });

  it('in a JSON array with a stray value, cut between two items', async () => {
    expect(await outline('[{"title":"甲"}, "a,{b", {"title":"乙"},')).toEqual([
      [1, '甲'],
      [2, 'not a JSON object with named fields'],
      [3, '乙'],
      [0, 'the JSON list breaks off before its end'],
    ]);
  });

  it('in CSV', async () => {
    const content =
      '标题,招标人,正文\n"甲,a,b\n乙,a,b\n"智慧"校园,a,"两\n行"\n丙,1,200,b\n碎片\n丁,a,"b\n戊,a,b';
    expect(await outline(content)).toEqual([
      [2, 'a quote opens on this line and never closes'],
      [3, '乙'],
      [4, '"智慧"校园'],
      [6, expect.stringContaining('3 columns and this row has 4')],
      [7, expect.stringContaining('3 columns and this row has 1')],
      [8, 'a quote opens on this line and never closes'],
      [9, '戊'],
    ]);
  });

  it('in a gzip file that is cut short, for the rows before the cut', async () => {
    const many = Array.from({ length: 5000 }, (_, index) => `{"title":"工程${index}"}\n`).join('');
    const entries = await outline(gzipSync(many).subarray(0, -500));
    expect(entries.length).toBeGreaterThan(2000);
    expect(entries.at(-1)).toEqual([0, 'the gzip file is damaged or cut short']);
  });
});

describe('tables', () => {
  it('passes over totals, notes and a repeated header, and says so', async () => {
    expect(await outline('标题,预算\n合计大厦工程,5\n标题,预算\n合 计,5\n制表人：张三')).toEqual([
      [2, '合计大厦工程'],
      [3, 'the header again'],
      [4, 'a totals row'],
      [5, 'a note'],
    ]);
  });

  it.each([
    ['a row of units', '标题,预算\n,万元\n甲,5'],
    ['a group above', '标题,金额(万元)\n,预算\n甲,5'],
  ])('takes a unit from %s', async (_, content) => {
    expect(await valuesOf(content)).toEqual([{ 标题: '甲', '预算(万元)': '5' }]);
  });

  it.each(['xlsx', 'xls'] as const)(
    'reads every sheet of %s, with date cells and merged cells',
    async (type) => {
      const dated = utils.aoa_to_sheet([
        ['标题', '发布时间', '中标人'],
        ['甲', { t: 'n', v: 44624.5, z: 'yyyy"年"m"月"d"日"' }, '一公司'],
        [null, null, '二公司'],
      ]);
      dated['!merges'] = [utils.decode_range('A2:A3')];
      const book = workbook({ 说明: [['仅供参考']], 三月: dated, 四月: grid }, type, {
        Workbook: { WBProps: { date1904: true } },
      });
      expect(await read(book)).toMatchObject([
        { sheet: '三月', row: 2, values: { 标题: '甲', 发布时间: '2026-03-05 12:00:00' } },
        { sheet: '三月', row: 3, values: { 标题: '甲', 中标人: '二公司' } },
        { sheet: '四月', row: 2 },
        { sheet: '四月', row: 3 },
        { sheet: '说明', skipped: { code: 'sheetWithoutTable' } },
      ]);
    },
  );
});

it("does not take a notice's own list for a wrapped one", async () => {
  const notice = { title: '甲工程', candidates: [{ name: '一公司', price: 5 }] };
  expect(await valuesOf(JSON.stringify(notice))).toEqual([notice]);
});

it('streams a wrapped list that is too long to hold', async () => {
  const records = Array.from({ length: 100 }, (_, index) => ({
    title: `t${index}`,
    text: 'x'.repeat(100_000),
  }));
  const entries = await outline(
    JSON.stringify({ data: { records, total: 100 }, facets: [{ name: 'x' }] }),
  );
  expect(entries).toEqual(records.map(({ title }, index) => [index + 1, title]));
});

describe('limits and refusals', () => {
  const endless = 'x'.repeat(limits.rowChars + 100_000);

  it.each([
    ['JSON Lines', `{"title":"甲"}\n{"text":"${endless}"}\n{"title":"乙"}`],
    ['a JSON array', `[{"title":"甲"},{"text":"${endless}"},{"title":"乙"}]`],
    [
      'a CSV cell of many lines',
      `title,text\n甲,a\n长,"${endless.replace(/x{1000}/g, '$&\n')}"\n乙,a`,
    ],
  ])('drops one endless row of %s', async (_, content) => {
    expect((await outline(content)).map(([, said]) => said)).toEqual([
      '甲',
      expect.stringContaining('2 MB'),
      '乙',
    ]);
  });

  it('refuses a gzip bomb', async () => {
    expect(await outline(gzipSync(Buffer.alloc(40 * 1024 * 1024, 'x')))).toContainEqual([
      0,
      expect.stringContaining('500 times'),
    ]);
  });

  it.each([
    ['says that it is too large', limits.workbookBytes + 1, 'unpacks to over the limit of 200 MB'],
    ['is larger than it says', 10, 'damaged'],
  ])('refuses a workbook that %s', async (_, declaredBytes, reason) => {
    const archive = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.alloc(100_000, ' ') }));
    archive.writeUInt32LE(declaredBytes, archive.indexOf('PK\x01\x02') + 24);
    expect(await outline(archive)).toEqual([[0, expect.stringContaining(reason)]]);
  });

  it.each([
    ['', 'the file is empty'],
    ['<b><i>'.repeat(50_000), 'nests over the limit'],
    ['%PDF-1.7', 'the file is a PDF'],
    ['甲,乙\n1,2', 'was found among: 甲, 乙. Name it with --map'],
    [zipSync({ 'a.txt': Buffer.from('a') }), 'not an XLSX workbook'],
    ['<html><title>频繁访问</title><body>您的访问过于频繁</body></html>', 'throttling page'],
  ])('names the fault of a whole file (%#)', async (content, reason) => {
    expect(await outline(content)).toEqual([[0, expect.stringContaining(reason)]]);
  });
});

it('reads a saved page without the site around it', async () => {
  const page = `<!-- saved from url=(0027)https://a.example/n/1.html -->
    <html><head><meta charset="gb2312"><title>云溪路改造工程招标公告_青川交易网</title></head><body><nav>首页</nav>
    <p>发布时间：2026-03-05 09:30</p><div id="zoom">正文<a href="f.pdf">附件</a><script>run()</script></div></body></html>`;
  expect(await valuesOf(encode(page, 'gb18030'))).toEqual([
    {
      title: '云溪路改造工程招标公告',
      url: 'https://a.example/n/1.html',
      publishedAt: '2026-03-05 09:30',
      html: '<div id="zoom">正文<a href="https://a.example/n/f.pdf">附件</a></div>',
    },
  ]);
});
