import { readFile } from 'node:fs/promises';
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
