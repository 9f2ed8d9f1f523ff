import {
  discardUpload,
  downloadRejectedRows,
  getUpload,
  importUpload,
  listImportBatches,
  listUploads,
  recheckUpload,
  undoImportBatch,
  uploadDataFile,
} from '@tw/contract-intake';
import { dayMs } from '@tw/vocabulary';
import { encode } from 'iconv-lite';
import { startIntake } from '../testing';

let t: Awaited<ReturnType<typeof startIntake>>;
let editor;

beforeAll(async () => {
  t = await startIntake();
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
});
afterEach(() => t.notices.eraseAll());

const call = (made, input = {}) => t.call(made, input, editor);
const refusal = async (made, input) => (await t.reply(made, input, editor)).message;

async function settled(id: number) {
  await t.runJobs();
  return call(getUpload, { id });
}
async function upload(bytes) {
  const { id } = await t.call(uploadDataFile, {}, { ...editor, bytes, fileName: '三月.csv' });
  return settled(id);
}
async function choose({ id }, choices) {
  await call(recheckUpload, { id, choices });
  return settled(id);
}
const fieldsOf = ({ report }) => report.columns.map(({ name, field }) => [name, field]);

it('previews a file without storing it, imports it in a job, and undoes it', async () => {
  const csv =
    '三月招标一览\r\n\r\n项目名称;发布日期;预算（万元）\r\n青禾路改造招标公告;2026/3/2;128.5\r\n合计;;128.5\r\n';
  const checked = await upload(encode(csv, 'gbk'));
  expect(checked).toMatchObject({
    status: 'ready',
    report: {
      added: 1,
      skipped: { items: [{ row: 5, reason: '合计行' }] },
      notices: [{ title: '青禾路改造招标公告', budgetFen: 128_500_000 }],
    },
  });

  await call(importUpload, checked);
  expect(await refusal(importUpload, checked)).toContain('已经变化');
  expect(await t.notices.count()).toBe(0);
  const { status, report, batchId } = await settled(checked.id);
  expect([status, report.added, await t.notices.count()]).toEqual(['done', 1, 1]);
  expect(await t.platform.files.list()).toEqual([]);
  expect(await refusal(discardUpload, checked)).toContain('已开始导入');

  await call(undoImportBatch, { id: batchId });
  expect((await call(listImportBatches)).items[0]).toMatchObject({
    label: '三月.csv',
    status: 'undoing',
  });
  expect((await settled(checked.id)).status).toBe('undone');
  expect((await call(listImportBatches)).items[0].status).toBe('undone');
  expect(await t.notices.count()).toBe(0);
});

it('offers the columns of a table with no known title, and follows the choices', async () => {
  const first = await upload(
    '某县台账\n事由,对方,金额,日期\n白鹭桥维修,白鹭镇人民政府,86,03/02/2026\n',
  );
  expect(first.report.rejected.items[0].reason).toContain('没有找到标题列');
  expect(first.report.columns[0]).toEqual({
    name: '事由',
    field: null,
    samples: ['白鹭桥维修'],
  });
  expect(await refusal(importUpload, first)).toContain('没有可导入的行');

  const columns = [
    { name: '事由', field: 'title' },
    { name: '对方', field: 'buyer' },
  ];
  const second = await choose(first, { columns });
  expect(second.report.rejected.items[0].reason).toBe(
    '日期 "03/02/2026" 有多种读法，请选择“日期顺序”',
  );

  const third = await choose(first, {
    columns,
    dateOrder: 'mdy',
    unit: '万元',
    province: '江苏省',
  });
  expect(third.report.notices).toMatchObject([
    {
      buyer: '白鹭镇人民政府',
      budgetFen: 86_000_000,
      place: '江苏省',
      publishedAt: Date.parse('2026-03-02T00:00+08:00'),
    },
  ]);

  const fourth = await choose(first, { columns: [...columns, { name: '日期', field: null }] });
  expect(fieldsOf(fourth).at(-1)).toEqual(['日期', null]);
  expect(fourth.report.notices[0].publishedAt).toBeNull();
  expect(await refusal(importUpload, third)).toContain('已经变化');
});

it('asks for the unit of a column, and remembers the answer for the same header', async () => {
  const asked = await upload('工程名称,控制价\n东湖绿化工程,3500\n');
  expect(asked.report).toMatchObject({
    unitQuestions: [{ name: '控制价', answer: null }],
    notices: [{ budgetFen: null }],
  });
  await call(importUpload, await choose(asked, { units: { 控制价: '万元' } }));
  await t.runJobs();

  const next = await upload('工程名称,控制价\n西湖照明工程,1200\n');
  expect(next.report).toMatchObject({
    remembered: true,
    unitQuestions: [{ name: '控制价', answer: '万元' }],
    notices: [{ budgetFen: 12_000_000_00 }],
  });
  const inYuan = await upload('工程名称,控制价\n北湖清淤工程,860000\n');
  expect(inYuan.report).toMatchObject({
    unitQuestions: [{ answer: null }],
    notices: [{ budgetFen: null }],
  });
  expect((await choose(inYuan, { units: { 控制价: '元' } })).report.notices[0].budgetFen).toBe(
    860_000_00,
  );
  expect((await choose(next, { forget: true })).report).toMatchObject({
    remembered: false,
    notices: [{ budgetFen: null }],
  });
});

it('opens a report that was stored before there were questions', async () => {
  const { id, report } = await upload('标题,日期\n甲,待定\n');
  const { remembered, unitQuestions, ...earlier } = report;
  await t.platform.db
    .updateTable('intakeUploads')
    .set({ report: JSON.stringify(earlier) })
    .where('id', '=', id)
    .execute();
  expect((await call(getUpload, { id })).report).toEqual(report);
});

it('gives the rejected rows as a file that means the same once it is mended', async () => {
  const checked = await upload(
    [
      '单位：万元',
      '标题,日期,预算,项目编号',
      '=柳溪小学招标公告,待定,12,0071',
      '松岗,水库,2026-03-01,5,8',
    ].join('\n'),
  );
  const { body, headers } = await t.reply(downloadRejectedRows, checked, editor);
  expect(decodeURIComponent(headers['content-disposition'])).toContain('三月-被拒绝的行.csv');
  expect(body.split('\r\n')).toEqual([
    '\uFEFF"原行号","拒绝原因","标题","日期","预算（万元）","项目编号","原始内容"',
    `"3","日期 ""待定"" 不是日期","'=柳溪小学招标公告","待定","12","'0071",`,
    '"4","表头有 4 列，该行有 5 列：含分隔符的内容须加引号",,,,,"松岗 | 水库 | 2026-03-01 | 5 | 8"',
    '',
  ]);

  const mended = await upload(body.replace(',"待定"', ',"2026-03-01"'));
  await call(importUpload, mended);
  await t.runJobs();
  expect(await t.notices.printed([await t.notices.newestId()])).toMatchObject([
    { title: '=柳溪小学招标公告', budgetYuan: 120_000, projectNo: '0071' },
  ]);
});

it('goes on after a failure, in the same batch and with the counts of both runs', async () => {
  const checked = await upload('标题\n东湖绿化招标公告\n西湖照明招标公告\n');
  await call(importUpload, checked);
  jest
    .spyOn(t.search, 'catchUp')
    .mockRejectedValueOnce(Object.assign(new Error('full'), { code: 'ENOSPC' }));
  const failed = await settled(checked.id);
  expect(failed).toMatchObject({ status: 'failed', error: '服务器存储空间已满' });

  await call(importUpload, failed);
  expect(await settled(checked.id)).toMatchObject({
    status: 'done',
    batchId: failed.batchId,
    report: { read: 2, added: 2, unchanged: 0 },
  });
});

it('stores nothing of an import that is undone before its job has run', async () => {
  const checked = await upload('标题\n南湖清淤招标公告\n');
  await call(importUpload, checked);
  await call(undoImportBatch, { id: (await call(getUpload, checked)).batchId });
  expect([(await settled(checked.id)).status, await t.notices.count()]).toEqual(['undone', 0]);
});

it.each([
  ['%PDF-1.7', '文件是 PDF，请上传 Excel、CSV、JSON 或保存的网页'],
  [' \n', '文件没有内容'],
  ['PK\x03\x04cut', '文件已损坏，或不是 Excel 工作簿'],
  ['标题,日期\n,2026-03-01', '缺少标题：“标题”为空或不是文字'],
  ['标题,日期\n"甲,2026-03-01', '该行的引号没有闭合'],
  ['{"甲":1}', '没有找到标题列，请在“列对应”中指定。该行有：甲'],
  ['标题,预算\n甲,面议', '预算 "面议" 不是金额，未采用'],
  ['标题,预算\n甲,12', '“预算”没有单位，按元计又过小，整列未采用'],
  ['标题,链接\n甲,/a.html', '链接 "/a.html" 不是完整的网址，未采用'],
  ['标题,项目编号\n甲,4.4E+12', '项目编号 "4.4E+12" 已被表格软件改成科学计数法，未采用'],
  ['标题,日期\n甲,2049-01-01', '日期 2049-01-01 尚未到来，在此之前按无日期处理'],
])('says in Chinese what is wrong with %j', async (content, reason) => {
  const { rejected, warnings } = (await upload(content)).report;
  expect([...rejected.items, ...warnings.items].map((remark) => remark.reason)).toEqual([reason]);
});

it('removes an upload with its files when it is discarded, and any after a week', async () => {
  const before = await t.platform.files.list();
  await call(discardUpload, await upload('标题,日期\n甲,待定'));
  expect(await t.platform.files.list()).toEqual(before);

  t.clock.advance(7 * dayMs + 1);
  await t.runJobs();
  expect([await call(listUploads), await t.platform.files.list()]).toEqual([[], []]);
});
