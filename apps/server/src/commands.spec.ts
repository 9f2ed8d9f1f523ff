import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { install } from './testing';

const award = (subject, winner, price) => ({
  title: `${subject}中标结果公告`,
  publishedAt: '2026-03-02',
  text: `招标人：砚川水务有限公司\n中标人：${winner}\n中标金额：${price}`,
});

let product;
beforeAll(async () => {
  product = await install();
  await product.importRows([
    award('岚汀泵站工程', '棠渚建设有限公司', '120万元'),
    award('屿禾管网工程', '棠渚建设有限公司、珩沅设计院有限公司联合体', '80.5万元'),
    award('屿禾管网工程监理', '槿朔监理有限公司', '3万元'),
  ]);
});

it('exports a header and one row for each result, in the format that the name asks for', async () => {
  await product.json(
    'export',
    '管网',
    '--not',
    '监理',
    '--fields',
    'title,award',
    '--out',
    'a.csv',
  );
  expect(parse(await readFile(join(product.folder, 'a.csv')), { bom: true })).toEqual([
    ['标题', '中标金额（元）'],
    ['屿禾管网工程中标结果公告', '805000.00'],
  ]);

  expect(await product.json('export', '--out', 'b.XLSX')).toMatchObject({ rows: 3 });
  const workbook = await new excel.Workbook().xlsx.readFile(join(product.folder, 'b.XLSX'));
  expect(workbook.worksheets[0].rowCount).toBe(4);
});

it('says why an export cannot be written', async () => {
  expect(await product.run(['export', '--out', 'a.pdf'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('.xlsx or .csv'),
  });
  expect(await product.run(['export', '--out', 'missing/a.xlsx'])).toMatchObject({
    exitCode: 1,
    stderr: 'missing/a.xlsx cannot be written (there is no such file or folder).\n',
  });
});

it("counts a consortium's award whole for each member", async () => {
  expect(await product.json('company', '棠渚建设有限公司')).toMatchObject({
    name: '棠渚建设有限公司',
    wins: 2,
    awardYuan: 2_005_000,
  });
});

it('judges each firm against each tender, and names the line of a firm that it cannot read', async () => {
  const save = (name, rows) =>
    writeFile(join(product.folder, name), rows.map((row) => JSON.stringify(row)).join('\r\n'));
  const firm = (...names) => ({ name: '某公司', qualifications: names.map((name) => ({ name })) });
  const text =
    '投标人须具备电力工程施工总承包三级资质和承装类四级承装（修、试）电力设施许可证。不接受联合体。';
  await save('call.jsonl', [{ title: '岚汀配电工程招标公告', url: 'https://example.org/1', text }]);
  await save('firms.jsonl', [
    firm('电力总承包贰级', '承装修试三级'),
    firm('电力总承包贰级'),
    firm('电力总承包贰级', '某某作业证'),
  ]);
  expect(await product.json('fit', 'call.jsonl', '--firms', 'firms.jsonl')).toEqual({
    url: 'https://example.org/1',
    verdicts: ['eligible', 'ineligible', 'unknown'],
  });

  await save('firms.jsonl', [firm(), { name: '某公司' }]);
  expect(await product.run(['fit', 'call.jsonl', '--firms', 'firms.jsonl'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/line 2: .*qualifications/),
  });
});
