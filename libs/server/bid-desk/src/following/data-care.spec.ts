import { addBidCard, getBidCard } from '@tw/contract-bid-desk';
import {
  findOrganisationsToMerge,
  listNoticeDecisions,
  mergeNotices,
  mergeOrganisations,
  reverseNoticeDecision,
} from '@tw/contract-curation';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { dayMs } from '@tw/vocabulary';
import { createBidDesk } from '../bid-desk';

let t, editor;
let made = 0;
const reason = '核对原文';

beforeAll(async () => {
  t = await startSubscriptions();
  await t.mount(createBidDesk(t));
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
});

const tender = () => ({
  title: `芦洲${++made}号闸改造工程招标公告`,
  url: `https://a.example/${made}`,
  columns: { deadlines: { bids: t.clock.now() + 20 * dayMs } },
});

async function withCard(companyName?: string) {
  const record = tender();
  const { batchId, ids } = await t.addBatch([record]);
  const member = await t.addMember({ level: 'VIP会员', companyName });
  const { id } = await t.call(addBidCard, { noticeId: ids[0], lot: null }, member);
  async function card() {
    await t.runJobs(['bid-desk.follow']);
    const { notice, withdrawn, stage, journal } = await t.call(getBidCard, { id }, member);
    const news = journal.filter(({ kind }) => kind === 'news').map(({ text }) => text);
    return { noticeId: notice.id, withdrawn, stage, news };
  }
  return { record, batchId, noticeId: ids[0], card };
}

it('follows a merged notice to the one that was kept, and back, with no news', async () => {
  const { noticeId, card } = await withCard();
  const [keptId] = await t.addNotices([tender()]);
  await t.call(mergeNotices, { id: noticeId, keptId, reason }, editor);
  expect(await card()).toMatchObject({ noticeId: keptId, withdrawn: false, news: [] });

  const [{ id }] = (await t.call(listNoticeDecisions, {}, editor)).items;
  await t.call(reverseNoticeDecision, { id }, editor);
  expect(await card()).toMatchObject({ noticeId, withdrawn: false, news: [] });
});

it.each([
  ['by itself', false],
  ['as the repost of a copy that came meanwhile', true],
])('takes its call up again when that returns %s', async (_, hasCopy) => {
  const { record, batchId, noticeId, card } = await withCard();
  await t.notices.batches.undo(batchId);
  const [copyId] = await t.addNotices(hasCopy ? [{ ...record, url: 'https://b.example/1' }] : []);
  expect(await card()).toMatchObject({ withdrawn: true });

  await t.addNotices([record]);
  expect(await card()).toMatchObject({
    noticeId: copyId ?? noticeId,
    withdrawn: false,
    news: expect.arrayContaining(['撤下的公告已恢复']),
  });
});

it('knows a win under a name that was merged with the company’s', async () => {
  const names = ['芦洲建筑公司', '芦洲建设集团有限公司'];
  const wonBy = (name) => ({ awards: [{ members: [name], lot: null, priceFen: 1e8, rate: null }] });
  await t.addNotices(names.map((name) => ({ columns: wonBy(name) })));
  const [old, kept] = (await t.call(findOrganisationsToMerge, { name: '芦洲建' }, editor)).items;
  await t.call(mergeOrganisations, { id: old.id, keptId: kept.id, reason }, editor);

  const { record, card } = await withCard(names[0]);
  await t.addNotices([{ title: record.title.replace('招标', '中标'), columns: wonBy(names[1]) }]);
  expect(await card()).toMatchObject({ stage: 'won' });
});
