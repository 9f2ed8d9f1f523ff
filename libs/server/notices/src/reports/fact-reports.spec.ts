import { listInbox } from '@tw/contract';
import {
  correctNotice,
  getCuratedNotice,
  listFactReports,
  reportFact,
  settleFactReport,
} from '@tw/contract-curation';
import { startNotices } from '../testing';

let t: Awaited<ReturnType<typeof startNotices>>;
let editor;

beforeAll(async () => {
  t = await startNotices();
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
});

const queue = async (status = 'open') => (await t.call(listFactReports, { status }, editor)).items;
async function inbox(member) {
  await t.runJobs();
  return (await t.call(listInbox, {}, member)).items.map(({ body }) => body);
}

it('queues a member’s report once, and answers everyone who reported the same fact', async () => {
  const [id] = await t.addNotices([{}]);
  const [first, second] = [await t.addUser(), await t.addUser()];
  await t.call(reportFact, { id, field: 'deadlines.bids' }, first);
  await t.call(reportFact, { id, field: 'deadlines.bids', note: '原文是 20 日' }, first);
  await t.call(reportFact, { id, field: 'deadlines.bids' }, second);
  const [report, ...others] = await queue();
  expect([report.note, others.length]).toEqual(['原文是 20 日', 1]);

  const answer = { id: report.id, status: 'upheld', reply: '20 日是报名截止。' };
  await t.call(settleFactReport, answer, editor);
  expect(await queue()).toEqual([]);
  expect(await inbox(second)).toEqual([
    '您反馈的“投标截止”经核对原文，无需更正。20 日是报名截止。',
  ]);
  expect((await t.reply(settleFactReport, answer, editor)).message).toContain('已有人处理');
});

it('tells the member when staff correct the fact, and leaves reports on others open', async () => {
  const [id] = await t.addNotices([{}]);
  const member = await t.addUser();
  for (const field of ['budgetFen', 'buyer']) await t.call(reportFact, { id, field }, member);
  await t.call(correctNotice, { id, values: { budgetFen: 86_200_000 }, reason: '核对' }, editor);
  expect(await inbox(member)).toEqual([expect.stringContaining('“预算”已更正')]);
  expect(await queue()).toMatchObject([{ field: 'buyer' }]);
});

it('leaves a report open when the value that members see is an amendment’s', async () => {
  const [id] = await t.addNotices([
    { title: '苇荡桥改建工程招标公告', text: '最高投标限价：500万元' },
    { title: '苇荡桥改建工程变更公告', text: '最高投标限价调整为560万元。' },
  ]);
  const member = await t.addUser();
  await t.call(reportFact, { id, field: 'budgetFen' }, member);
  await t.call(correctNotice, { id, values: { budgetFen: 550_0000_00 }, reason: '核对' }, editor);
  expect(await inbox(member)).toEqual([]);
  expect((await t.call(getCuratedNotice, { id }, editor)).changedSince).toMatchObject([
    { field: 'budgetFen', from: 550_0000_00, to: 560_0000_00 },
  ]);
});

it('refuses a fact that no notice has', async () => {
  const [id] = await t.addNotices([{}]);
  const { message } = await t.reply(reportFact, { id, field: 'constructor' }, await t.addUser());
  expect(message).toContain('没有这项信息');
});
