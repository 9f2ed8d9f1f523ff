import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { thinDataWarning } from '@tw/charts';
import { listInbox, payOrder } from '@tw/contract';
import { listOrganisations } from '@tw/contract-insight';
import {
  downloadReport,
  downloadSampleReport,
  getReportOffer,
  listReports,
  orderReport,
  previewReport,
  removeReport,
  reportKeptDays,
  resumeReport,
} from '@tw/contract-reports';
import { accountClosed } from '@tw/server-identity';
import { createInsight } from '@tw/server-insight';
import { startMailServer } from '@tw/server-messaging/testing';
import { startSearch } from '@tw/server-search/testing';
import { dayMs, noticeQuery, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { createSubjects } from './contents/subjects';
import { createAllowance } from './orders/allowance';
import { createReports } from './reports';

const wan = 1_000_000;
const [qinglan, mochuan] = ['青岚建设有限公司', '墨川路桥有限公司'];
const market = { kind: 'industry', query: { keywords: ['泵站'] } };

const award = (at, members, amount) => ({
  title: `苓溪第${at}泵站工程中标公告`,
  publishedAt: startOfShanghaiDay(at < 6 ? '2025-04-10' : '2025-06-10'),
  columns: {
    kind: 'award',
    province: '湖北省',
    industry: '水利水电',
    buyer: `苓溪第${at}灌区管理处`,
    ...(at === 11 && { budgetFen: 210 * wan }),
    awardFen: amount * wan,
    awards: [{ members, lot: null, priceFen: amount * wan, rate: null }],
  },
});

let t, mail, reports, subjects, insight, ids;
let keys = 0;
const member = () => t.addMember({ level: '白金会员' });
const order = (who, more = {}) =>
  t.call(orderReport, { requestKey: `request-${++keys}`, subject: market, ...more }, who);
const offer = (who) => t.call(getReportOffer, {}, who);
const statuses = async (who) => (await t.call(listReports, {}, who)).items.map((one) => one.status);
const storedFiles = () => readdir(join(t.env.DATA_DIR, 'files'));

async function blocksOf(subject, chapter) {
  const viewer = await t.membership.viewerOfUser((await member()).userId);
  const { chapters } = await subjects.contentsOf(subject, viewer);
  return chapters.find(({ title }) => title === chapter).blocks;
}
const cellsOf = (blocks) =>
  blocks.find(({ type }) => type === 'table').rows.map((row) => row.cells);

beforeAll(async () => {
  mail = await startMailServer();
  t = await startSearch({ demo: true, env: { ...mail.env, REPORT_PRICE_FEN: '5000' } });
  insight = await t.mount(createInsight(t));
  reports = await t.mount(createReports({ ...t, insight }));
  subjects = createSubjects({ ...t, insight });
  t.billing.sell(reports.goods);
  ids = await t.addSearchable([
    ...Array.from({ length: 10 }, (_, at) => award(at + 1, [qinglan], 100)),
    award(11, [qinglan, mochuan], 200),
    award(12, ['白榆工程有限公司'], 1_000_000),
  ]);
});

describe('contents', () => {
  const subject = { ...market, query: noticeQuery.parse(market.query) };

  it('sums a market without its absurd amount', async () => {
    const [{ stats }] = await blocksOf(subject, '市场概况');
    expect(stats.map(({ value }) => value)).toEqual(['12', '12', '210万元', '1,200万元']);
  });

  it('gives each chart its numbers and its basis', async () => {
    const blocks = await blocksOf(subject, '竞争格局');
    expect(cellsOf(blocks)).toEqual([
      [qinglan, '1,100万元', '91.7%', '11', '1,200万元'],
      [mochuan, '100万元', '8.3%', '1', '200万元'],
    ]);
    expect(blocks[2].bars).toEqual([1100 * wan, 100 * wan]);
    expect(blocks[3].text).toContain('依据 12 条公告，其中 1 条没有金额');
  });

  it('lets no absurd amount lead the list of firms', async () => {
    const [firm] = (await t.call(listOrganisations, { sort: 'awardFen' }, await member())).items;
    expect(firm.name).toBe(qinglan);
  });

  it('lists the figures of a firm with one win, and neither draws nor concludes', async () => {
    const { id } = await insight.profileNamed(mochuan);
    const firm = { kind: 'enterprise', organisationId: id };
    const blocks = await blocksOf(firm, '业绩走势');
    expect(blocks.map(({ type }) => type)).toEqual(['heading', 'warning', 'table', 'caption']);
    expect(blocks[1].text).toBe(thinDataWarning);
    expect(cellsOf(await blocksOf(firm, '最近成交'))).toEqual([
      ['苓溪第11泵站工程中标公告', '中标人', '苓溪第11灌区管理处', '2025-06-10', '200万元\n联合体'],
    ]);
  });
});

it('makes a PDF with its Chinese font, charges a repeated order once, and mails a link', async () => {
  const [who, other] = [await member(), await member()];
  const input = { requestKey: 'the-same-key', email: 'bids@firm.example' };
  const report = await order(who, input);
  expect(report).toMatchObject({ title: '全国泵站市场', status: 'waiting', orderNo: null });
  expect((await order(who, input)).id).toBe(report.id);
  expect((await t.reply(downloadReport, report, who)).code).toBe('409');
  expect((await t.reply(removeReport, report, who)).code).toBe('409');

  await t.runJobs();
  const pdf = (await t.reply(downloadReport, report, who)).bytes.toString('latin1');
  const [{ pages }] = (await t.call(listReports, {}, who)).items;
  expect(pdf).toMatch(/^%PDF.*NotoSansSC.*%%EOF/s);
  expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(pages);
  expect(pdf).toContain(`/admin/detail/notice/${ids[10]}`);
  await t.confirmAddresses(mail);
  expect(mail.received).toMatchObject([{ text: expect.stringContaining('/reports/industry') }]);

  for (const call of [downloadReport, resumeReport, removeReport])
    expect((await t.reply(call, report, other)).code).toBe('404');
  await t.call(removeReport, report, who);
  await t.runJobs(['platform.remove-file']);
  expect(await storedFiles()).toEqual([]);
  expect(await offer(who)).toMatchObject({ perMonth: 10, leftThisMonth: 9 });
});

it('charges nothing for an empty market, an unknown firm or a level without the right', async () => {
  const who = await member();
  const codeOf = async (subject, by = who) =>
    (await t.reply(orderReport, { requestKey: 'refused-key', subject }, by)).code;
  expect(await codeOf({ kind: 'industry', query: { keywords: ['并无此物'] } })).toBe('409');
  expect(await codeOf({ kind: 'enterprise', organisationId: 9999 })).toBe('404');
  expect(await codeOf(market, await t.addMember({ level: 'AI大数据会员' }))).toBe('430');
  expect(await t.call(previewReport, { subject: market }, who)).toMatchObject({ notices: 12 });
  expect(await offer(who)).toMatchObject({ leftThisMonth: 10 });
});

it('gives the allowance back when the file cannot be written, and can be tried again', async () => {
  const who = await member();
  const report = await order(who);
  const { file } = await t.platform.db.selectFrom('reports').select('file').executeTakeFirst();
  await mkdir(t.platform.files.path(file));
  await t.runJobs();
  expect([await statuses(who), (await offer(who)).leftThisMonth]).toEqual([['failed'], 10]);
  expect(JSON.stringify(await t.call(listInbox, {}, who))).toContain('额度已退回');

  await rm(t.platform.files.path(file), { recursive: true });
  await t.call(resumeReport, report, who);
  await t.runJobs();
  expect([await statuses(who), (await offer(who)).leftThisMonth]).toEqual([['done'], 9]);
});

it('lets parallel orders take no more than the allowance, and sells the next', async () => {
  const who = await member();
  const placed = await Promise.all(Array.from({ length: 11 }, () => order(who)));
  const unpaid = placed.filter(({ status }) => status === 'unpaid');
  expect(unpaid).toHaveLength(1);
  // Writing the other ten would show nothing more.
  await t.platform.db.deleteFrom('reports').where('status', '=', 'waiting').execute();

  const twice = await t.call(resumeReport, unpaid[0], who);
  const pay = ({ orderNo }, payType = 'mock') => t.reply(payOrder, { orderNo, payType }, who);
  const { data: transfer } = await pay(twice, 'bankTransfer');
  expect((await pay(unpaid[0])).data).toMatchObject({ amountFen: 5000 });
  expect((await pay(twice)).message).toContain('无需付款');
  // Money that comes all the same waits for the next report.
  await t.billing.finance.confirmTransfer(who, { ...transfer, reference: 'B1' });
  await t.runJobs();
  expect(await statuses(who)).toEqual(['done']);
  expect(await offer(who)).toMatchObject({ leftThisMonth: 0, boughtLeft: 1 });

  t.clock.advance(31 * dayMs);
  const viewer = await t.membership.viewerOfUser(who.userId);
  expect(await createAllowance(t.platform).of(viewer)).toMatchObject({
    leftThisMonth: 10,
    boughtLeft: 1,
  });

  expect((await reports.personalData(who.userId)).reports).toHaveLength(1);
  await t.platform.jobs.emit(accountClosed, { userId: who.userId });
  await t.runJobs();
  expect((await reports.personalData(who.userId)).reports).toEqual([]);
  expect(await storedFiles()).toHaveLength(1);
});

describe('samples', () => {
  const stored = () => t.platform.db.selectFrom('reportSamples').select(['day', 'tries']).execute();

  /** Asks while the worker runs. */
  async function fetchSample(store, kind) {
    let reply;
    const asking = store.reply(downloadSampleReport, { kind }, await store.addMember());
    void asking.then((answer) => (reply = answer));
    while (!reply) await Promise.all([store.runJobs(['reports.write-sample']), sleep(20)]);
    return reply;
  }

  it('keep the real figures, and neither name nor link to an organisation or a notice', async () => {
    const [firm, trade] = [
      await subjects.sampleOf('enterprise'),
      await subjects.sampleOf('industry'),
    ];
    expect(JSON.stringify([firm, trade])).not.toMatch(/青岚|墨川|白榆|苓溪|noticeId/);
    expect(firm.title).toBe('单位 1');
    expect(firm.chapters[0].blocks[1].stats.at(-1).value).toBe('1,200万元');
    expect(cellsOf(trade.chapters[3].blocks)[0].slice(0, 2)).toEqual(['单位 1', '1,100万元']);
  });

  it('are made by a job once a day, and an earlier one is given meanwhile', async () => {
    const { bytes } = await fetchSample(t, 'enterprise');
    expect(bytes.toString('latin1')).toMatch(/^%PDF/);
    await fetchSample(t, 'enterprise');
    expect(await stored()).toMatchObject([{ tries: 1 }]);

    t.clock.advance(dayMs);
    const next = await t.reply(downloadSampleReport, { kind: 'enterprise' }, await t.addMember());
    expect(next.bytes.equals(bytes)).toBe(true);
    await t.runJobs();
    expect(await stored()).toEqual([{ day: shanghaiDay(t.clock.now()), tries: 2 }]);
  });

  it('are refused with the reason while the store holds no win', async () => {
    const empty = await startSearch();
    const insight = await empty.mount(createInsight(empty));
    await empty.mount(createReports({ ...empty, insight }));
    for (let asked = 0; asked < 2; asked++)
      expect((await fetchSample(empty, 'industry')).message).toContain('还太少');
  });
});

it('removes a file after a year', async () => {
  t.clock.advance(reportKeptDays * dayMs);
  await t.runJobs();
  expect(await storedFiles()).toEqual([]);
});
