import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  exportField,
  listInbox,
  listOrders,
  memberOrigin,
  muteProject,
  payOrder,
  searchNotices,
  starNotice,
} from '@tw/contract';
import {
  downloadExport,
  draftAwardExport,
  draftQueryExport,
  draftStarExport,
  getExportStatus,
  getLastExportEmail,
  listExports,
  listExportTemplates,
  placeExport,
  previewExport,
  removeExport,
  removeExportTemplate,
  resumeExport,
  saveExportTemplate,
} from '@tw/contract-exports';
import { startMailServer } from '@tw/server-messaging/testing';
import { startSearch } from '@tw/server-search/testing';
import { dayMs } from '@tw/vocabulary';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import fc from 'fast-check';
import { createExports } from './exports';

let t, mail, hostile, paved;

beforeAll(async () => {
  mail = await startMailServer();
  t = await startSearch({ demo: true, env: mail.env });
  t.billing.sell((await t.mount(createExports(t))).goods);
  const contact = {
    role: 'buyer',
    person: '欧阳青',
    phone: '025-86543210',
    email: null,
    address: null,
  };
  [hostile] = await t.addSearchable([
    {
      title: '=HYPERLINK("x") 泵站,"改造"',
      url: 'https://notices.example/pump?a=1&b=2',
      publishedAt: Date.parse('2026-03-04T23:30:00+08:00'),
      columns: {
        kind: 'tender',
        province: '江苏省',
        budgetFen: 123_456_789,
        projectNo: '320100202603040001',
        contacts: [contact],
      },
    },
  ]);
  paved = await t.addSearchable(
    Array.from({ length: 130 }, (_, index) => ({
      title: `第${index}号${['道路', '道路绿化', '桥梁道路'][index % 3]}工程`,
      publishedAt: t.clock.now() - index * dayMs,
      columns: { kind: index % 5 ? 'tender' : 'award', province: index % 2 ? '江苏省' : '安徽省' },
    })),
  );
});

const member = (level = '普通会员') =>
  t.addMember({ level, provinces: level === '普通会员' ? ['江苏省', '安徽省'] : undefined });
const draft = (who, query) => t.call(draftQueryExport, query, who);

async function place(who, query, options = {}) {
  const { id, total } = await draft(who, query);
  return t.call(
    placeExport,
    { id, rows: total, fields: ['title'], format: 'csv', ...options },
    who,
  );
}

async function fileOf(who, { id }) {
  await t.runJobs();
  return (await t.reply(downloadExport, { id }, who)).bytes;
}

const rowsOf = async (who, task) => parse(await fileOf(who, task), { bom: true });
const fields = ['title', 'projectNo', 'budget', 'publishedAt', 'url', 'award'];

it('writes XLSX with real numbers, dates and links, a frozen header, and a formula as text', async () => {
  const who = await member();
  const workbook = new excel.Workbook();
  await workbook.xlsx.load(
    await fileOf(who, await place(who, { keywords: ['泵站'] }, { fields, format: 'xlsx' })),
  );
  const [sheet] = workbook.worksheets;

  expect(sheet.views).toMatchObject([{ state: 'frozen', ySplit: 1 }]);
  expect(sheet.getCell('C1').value).toBe('预算/总投资（元）');
  expect(sheet.getRow(2).values.slice(1)).toEqual([
    '=HYPERLINK("x") 泵站,"改造"',
    '320100202603040001',
    1_234_567.89,
    new Date('2026-03-04T23:30:00Z'),
    {
      text: 'https://notices.example/pump?a=1&b=2',
      hyperlink: 'https://notices.example/pump?a=1&b=2',
    },
  ]);
});

it('marks a notice that a member published', async () => {
  const who = await member();
  const batchId = await t.notices.batches.open({ label: '会员', origin: memberOrigin });
  await t.notices.store(batchId, [{ title: '听松阁修缮招标公告', publishedAt: t.clock.now() }]);
  await t.search.catchUp();
  expect(await rowsOf(who, await place(who, { keywords: ['听松阁'] }))).toEqual([
    ['标题'],
    ['【会员发布】听松阁修缮招标公告'],
  ]);
});

it('writes a workbook that opens whatever a title holds, in every column', async () => {
  const who = await member();
  await t.addSearchable([{ title: '</t>闸门 &amp; <b>启闭机\uFFFF' }]);
  const options = { fields: exportField.options.toReversed(), format: 'xlsx' };
  const workbook = new excel.Workbook();
  await workbook.xlsx.load(await fileOf(who, await place(who, { keywords: ['闸门'] }, options)));
  expect(workbook.worksheets[0].getCell(2, options.fields.length).value).toBe(
    '</t>闸门 &amp; <b>启闭机',
  );
});

it('writes CSV that Excel neither runs nor rounds', async () => {
  const who = await member();
  const file = await fileOf(who, await place(who, { keywords: ['泵站'] }, { fields }));
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(file, { bom: true })[1]).toEqual([
    `'=HYPERLINK("x") 泵站,"改造"`,
    "'320100202603040001",
    '1234567.89',
    '2026-03-04 23:30',
    'https://notices.example/pump?a=1&b=2',
    '',
  ]);
});

it('exports what the same search finds, for any query and level', async () => {
  const members = [await member('至尊会员'), await t.addMember()];
  await t.call(muteProject, { id: paved[0], muted: true }, members[0]);
  const queries = fc.record({
    keywords: fc.subarray(['道路', '绿化', '1']),
    notWords: fc.subarray(['桥梁']),
    regions: fc.subarray(['江苏省', '安徽省']),
    kinds: fc.subarray(['tender', 'award']),
  });
  const agrees = fc.asyncProperty(queries, async (query) => {
    for (const who of members)
      expect((await draft(who, query)).total).toBe((await t.call(searchNotices, query, who)).total);
    const { total, items } = await t.call(searchNotices, query, members[0]);
    if (total === 0) return;
    const [, ...rows] = await rowsOf(members[0], await place(members[0], query));
    expect(rows).toHaveLength(total);
    expect(rows.slice(0, 20).map(([title]) => title.replace(/^'/, ''))).toEqual(
      items.map(({ title, memberPublished }) => (memberPublished ? `【会员发布】${title}` : title)),
    );
  });
  await fc.assert(agrees, { seed: 6, numRuns: 12 });
});

it('keeps to the notices that were counted, and to awards or stars where asked', async () => {
  const who = await member();
  const { id, total } = await draft(who, { keywords: ['绿化'] });
  await t.addSearchable([{ title: '新到的绿化养护' }]);
  expect(await t.call(placeExport, { id, rows: 100, fields }, who)).toMatchObject({ rows: total });

  expect((await t.call(draftAwardExport, { kinds: ['tender'] }, who)).total).toBe(26);
  await t.call(starNotice, { id: hostile }, who);
  const stars = await t.call(draftStarExport, {}, who);
  expect(await t.call(previewExport, { id: stars.id, fields: ['budget'] }, who)).toEqual({
    rows: [['1234567.89']],
  });
});

it('tells lots, doubts and a suspension, and counts a sum once where an award and its contract repeat it', async () => {
  const who = await member('高级会员');
  const won = {
    awardFen: 90_000_000,
    awards: [{ members: ['云杉建设有限公司'], lot: null, priceFen: 90_000_000, rate: null }],
  };
  const lots = [
    { name: '一标段', budgetFen: 80_000_000 },
    { name: '二标段', budgetFen: 20_000_000, suspended: true },
  ];
  await t.addSearchable([
    { title: '鹭洲水厂招标公告', columns: { lots, periodDays: 180, depositFen: 1 } },
    { title: '鹭洲水厂中标结果公告', columns: won },
    { title: '鹭洲水厂合同公告', columns: won },
  ]);
  const fields = ['kind', 'budget', 'period', 'award', 'lots', 'remarks'];
  const rows = async (kinds) =>
    parse(
      await fileOf(who, await place(who, { keywords: ['鹭洲'], kinds }, { fields, format: 'csv' })),
      { bom: true },
    ).slice(1);

  expect(await rows([])).toEqual([
    ['合同公告', '', '', '', '', expect.stringContaining('900000.00 元，同一项目在本表中只计一次')],
    ['中标结果', '', '', '900000.00', '', ''],
    [
      '招标公告',
      '1000000.00',
      '180',
      '',
      '一标段：预算 80万元，保证金 待核，工期 180 天\n二标段：预算 20万元，保证金 待核，工期 180 天，已暂停',
      '部分标段已暂停；待核：保证金',
    ],
  ]);
  expect(await rows(['contract'])).toEqual([['合同公告', '', '', '900000.00', '', '']]);
});

it('masks contacts outside the level, in the preview and in the file', async () => {
  const who = await t.addMember({ level: '普通会员', provinces: ['安徽省'] });
  const task = await place(who, { keywords: ['泵站'] }, { fields: ['buyerContact'] });
  const sent = JSON.stringify([
    await t.call(previewExport, { id: task.id, fields: ['buyerContact'] }, who),
    await rowsOf(who, task),
  ]);
  expect(sent).toContain('欧*');
  expect(sent).not.toMatch(/阳青|6543210/);
});

it('sells the rows past the quota, and starts once they are paid for', async () => {
  const who = await member();
  const task = await place(who, { keywords: ['道路'] });
  expect(task).toMatchObject({ status: 'unpaid', rows: 130 });
  await t.runJobs();
  expect((await t.reply(downloadExport, task, who)).code).toBe('409');
  expect(await draft(who, {})).toMatchObject({ quotaLeft: 100 });

  const twice = await t.call(resumeExport, task, who);
  const pay = ({ orderNo }) => t.reply(payOrder, { orderNo, payType: 'mock' }, who);
  expect((await pay(twice)).data).toMatchObject({ amountFen: 300 });
  expect((await t.call(listOrders, {}, who)).items).toMatchObject([
    { orderStatus: 'TRADE_SUCCESS' },
  ]);
  expect((await pay(task)).message).toContain('无需付款');
  expect(await rowsOf(who, task)).toHaveLength(131);
  expect(await draft(who, {})).toMatchObject({ quotaLeft: 0, boughtLeft: 0 });
});

it('lets twenty parallel exports take no more than the quota, and charges a repeated one once', async () => {
  const who = await member();
  const tasks = await Promise.all(Array.from({ length: 20 }, () => place(who, {}, { rows: 30 })));
  const started = tasks.filter(({ status }) => status === 'waiting');
  expect(started).toHaveLength(3);
  await t.call(placeExport, { id: started[0].id, rows: 5, fields }, who);
  expect(await draft(who, {})).toMatchObject({ quotaLeft: 10 });
});

it('gives the quota back when the file cannot be written, and can then be tried again', async () => {
  const who = await member();
  await t.runJobs();
  const task = await place(who, {}, { rows: 40, format: 'xlsx' });
  const { file } = await t.platform.db
    .selectFrom('exportTasks')
    .select('file')
    .where('id', '=', task.id)
    .executeTakeFirst();
  const obstacle = t.platform.files.path(file);
  await mkdir(obstacle);
  await t.runJobs();
  expect(await t.call(getExportStatus, task, who)).toMatchObject({ status: 'failed' });
  expect(await draft(who, {})).toMatchObject({ quotaLeft: 100 });
  expect(JSON.stringify(await t.call(listInbox, {}, who))).toContain('额度已退回');

  await rm(obstacle, { recursive: true });
  await t.call(resumeExport, task, who);
  await t.runJobs();
  expect(await t.call(getExportStatus, task, who)).toMatchObject({ status: 'done', written: 40 });
  expect(await draft(who, {})).toMatchObject({ quotaLeft: 60 });
});

it('mails a link, and gives the file to its owner alone', async () => {
  const [who, other] = [await member(), await member()];
  const task = await place(who, {}, { rows: 1, email: 'bids@firm.example' });
  await t.runJobs();
  await t.confirmAddresses(mail);
  expect(mail.received).toMatchObject([
    { to: ['bids@firm.example'], text: expect.stringContaining('/admin/dataServer/DataExport') },
  ]);
  expect(await t.call(getLastExportEmail, {}, who)).toEqual({ email: 'bids@firm.example' });

  for (const call of [
    downloadExport,
    getExportStatus,
    resumeExport,
    removeExport,
    previewExport,
    placeExport,
  ]) {
    expect((await t.reply(call, { id: task.id, fields, rows: 1 }, other)).code).toBe('404');
  }
  expect(await t.call(listExports, {}, other)).toEqual({ total: 0, items: [] });
});

it("keeps each member's templates apart", async () => {
  const [who, other] = [await member(), await member()];
  const { id } = await t.call(saveExportTemplate, { name: '周报', fields: ['title'] }, who);
  await t.call(saveExportTemplate, { id, name: '周报', fields: ['url', 'title'] }, who);
  expect((await t.reply(saveExportTemplate, { name: '周报', fields }, who)).message).toContain(
    '同名',
  );
  expect((await t.reply(saveExportTemplate, { id, name: '别人的', fields }, other)).code).toBe(
    '404',
  );
  await t.call(removeExportTemplate, { id }, other);
  expect(await t.call(listExportTemplates, {}, who)).toEqual([
    { id, name: '周报', fields: ['url', 'title'] },
  ]);
});

it('removes every file after seven days', async () => {
  const folder = join(t.env.DATA_DIR, 'files');
  await t.runJobs();
  expect(await readdir(folder)).not.toEqual([]);
  t.clock.advance(7 * dayMs);
  await t.runJobs();
  expect(await readdir(folder)).toEqual([]);
});
