import { bidCardPath, listInbox, updateCompanyInfo } from '@tw/contract';
import {
  addBidCard,
  addBidDate,
  changeBidCard,
  getBidCalendar,
  getBidCard,
  resetBidCalendarAddress,
  saveBidAmount,
  saveBidDate,
} from '@tw/contract-bid-desk';
import { noticeStored } from '@tw/server-notices';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { shanghaiMinute } from '@tw/vocabulary';
import { createBidDesk } from '../bid-desk';
import { describeDate } from '../dates/schedule';

let t;
let projects = 0;

beforeAll(async () => {
  t = await startSubscriptions();
  await t.mount(createBidDesk(t));
});
beforeEach(() => t.clock.set('2026-03-05T10:00:00+08:00'));

const wan = 1_000_000;
const at = (time) => Date.parse(`2026-${time.replace(' ', 'T')}:00+08:00`);
const closing = (time) => ({ deadlines: { bids: at(time), opening: at(time) } });
const municipal = '市政公用工程施工总承包';
const asking = (grade) => ({
  requirements: { demand: { type: 'qualification', name: municipal, subtype: null, grade } },
});
const twoLots = {
  ...asking('三级'),
  lots: [
    { name: '一标段', budgetFen: 300 * wan, depositFen: 6 * wan },
    { name: '二标段', budgetFen: 500 * wan, depositFen: 10 * wan },
  ],
};
const ofLotTwo = (terms) => ({ lots: [{ name: '二标段', budgetFen: null, ...terms }] });

async function on(time) {
  t.clock.set(new Date(at(time)).toISOString());
  await t.runJobs(['bid-desk.remind']);
}

/** A tender for goods, so that it has no statutory dates, and a member who holds 市政三级. */
async function withTender(columns = {}, text = undefined) {
  const name = `临溪${++projects}号泵站项目`;
  async function publish(ending, facts, body = undefined) {
    const record = { title: name + ending, text: body, columns: { buyer: '临溪水务局', ...facts } };
    const { ids } = await t.addBatch([record]);
    await t.runJobs(['bid-desk.follow']);
    return ids[0];
  }
  const member = await t.addMember({ level: 'VIP会员' });
  const qualifications = [{ name: municipal, grade: '三级', expiresOn: null }];
  await t.call(updateCompanyInfo, { name: '青禾建设有限公司', qualifications }, member);
  const facts = { workType: '货物', ...closing('03-30 09:30'), ...columns };
  const noticeId = await publish('招标公告', facts, text);

  async function cardFor(lot = null) {
    const { id } = await t.call(addBidCard, { noticeId, lot }, member);
    const ask = (call, input = {}) => t.call(call, { id, ...input }, member);
    const read = () => ask(getBidCard);
    return {
      ...{ id, ask, read },
      attempt: (call, input, who = member) => t.reply(call, { id, ...input }, who),
      dates: async () => (await read()).dates.filter(({ active }) => active).map(describeDate),
      told: async () =>
        (await t.call(listInbox, {}, member)).items
          .filter(({ link }) => link === bidCardPath(id))
          .map(({ body }) => body.split('\n')),
    };
  }
  async function events() {
    const { url } = await t.call(resetBidCalendarAddress, {}, member);
    const { body } = await t.reply(getBidCalendar, { token: url.split('/').at(-2) });
    return body.match(/(?<=DTSTART:)\w+/g) ?? [];
  }
  let amendments = 0;
  const amend = (facts) => publish(`第${++amendments}号变更公告`, facts);
  return { cardFor, publish, amend, events };
}

describe('a tender in lots', () => {
  it('keeps every lot’s dates on the card for all, and moves only the amended lot', async () => {
    const { cardFor, amend } = await withTender(twoLots);
    const [all, one, two] = [await cardFor(), await cardFor('一标段'), await cardFor('二标段')];
    expect(await all.read()).toMatchObject({ budgetFen: 800 * wan, depositAskedFen: 16 * wan });
    await amend(ofLotTwo({ ...closing('04-09 09:30'), ...asking('二级'), budgetFen: 560 * wan }));

    expect(await all.dates()).toEqual([
      '一标段 投标截止：2026-03-30 09:30',
      '二标段 投标截止：2026-04-09 09:30',
    ]);
    expect((await all.read()).lots.map(({ fit }) => fit.verdict)).toEqual([
      'eligible',
      'ineligible',
    ]);
    expect(await two.told()).toEqual([
      [
        '发布了变更公告',
        '资质符合 → 资质不符',
        '投标截止：2026-03-30 09:30 → 2026-04-09 09:30',
        `资质要求：${municipal} 三级 → ${municipal} 二级`,
        '预算：500万元 → 560万元',
      ],
    ]);
    const certificates = (await two.read()).checklist.filter(({ text }) => text.includes('资质'));
    expect(certificates).toMatchObject([{ text: `资质证书：${municipal} 二级` }]);
    expect(await one.read()).toMatchObject({
      budgetFen: 300 * wan,
      depositAskedFen: 6 * wan,
      bidsCloseAt: at('03-30 09:30'),
      fit: { verdict: 'eligible' },
    });
    expect(await one.told()).toEqual([['发布了变更公告', '未读到与本卡片有关的变化，请查看原文']]);
  });

  it('neither reminds of a suspended lot nor closes it, and takes it up when it resumes', async () => {
    const { cardFor, amend, events } = await withTender(twoLots);
    const two = await cardFor('二标段');
    await amend(ofLotTwo({ suspended: true }));
    await on('03-30 08:00');
    expect(await two.read()).toMatchObject({ stage: 'watching', suspended: 'all', nextDate: null });
    expect(await two.told()).toEqual([['发布了变更公告', '招标已暂停，时间另行通知']]);
    expect(await events()).toEqual([]);

    await amend(ofLotTwo({ suspended: false, ...closing('04-20 09:30') }));
    expect((await two.told())[0]).toContain('投标截止：2026-04-20 09:30');
    expect(await events()).toEqual(['20260420T013000Z']);
  });
});

it('reminds of a doubtful time by its earliest reading still ahead, until a member settles it', async () => {
  const text =
    '投标截止时间：2026年3月24日9时30分。\n递交投标文件的截止时间为2026年3月26日9时30分。';
  const card = await (await withTender({ deadlines: {} }, text)).cardFor();
  const { dates, bidsCloseAt } = await card.read();
  expect(bidsCloseAt).toBeNull();
  expect(dates.map(({ doubt, remindAt }) => [doubt.words, shanghaiMinute(remindAt)])).toEqual([
    [expect.stringContaining('24日'), '2026-03-19 08:00'],
    [expect.stringContaining('26日'), '2026-03-25 08:00'],
  ]);
  await on('03-25 08:00');
  expect(await card.told()).toEqual([['投标截止：2026-03-26 09:30（待核）']]);
  await card.ask(saveBidDate, { term: 'bids', at: at('03-26 09:30'), seen: { at: null } });
  expect(await card.dates()).toEqual(['投标截止：2026-03-26 09:30（自填）']);
});

describe('a member’s own word', () => {
  it('stands when a later notice disagrees, until they choose', async () => {
    const { cardFor, amend, events } = await withTender({ budgetFen: 800 * wan });
    const card = await cardFor();
    await card.ask(saveBidDate, { term: 'bids', at: at('03-27 14:00') });
    await card.ask(saveBidAmount, { name: 'budgetFen', amountFen: 780 * wan });
    expect((await card.read()).disputed).toBe(false);
    expect(await card.dates()).toEqual(['投标截止：2026-03-27 14:00（自填）']);

    await amend({ ...closing('04-09 09:30'), budgetFen: 850 * wan });
    expect(await card.read()).toMatchObject({
      disputed: true,
      budgetFen: 780 * wan,
      bidsCloseAt: at('03-27 14:00'),
    });
    expect(await events()).toContain('20260327T060000Z');
    const [lines] = await card.told();
    expect(
      lines.filter((line) => line.includes('自填')).map((line) => line.split('。')[0]),
    ).toEqual([
      '投标截止：现为 2026-04-09 09:30，与自填的 2026-03-27 14:00 不同',
      '预算：现为 850万元，与自填的 780万元 不同',
    ]);

    await card.ask(saveBidDate, { term: 'bids', at: null });
    await card.ask(saveBidAmount, { name: 'budgetFen', amountFen: 780 * wan });
    expect(await card.read()).toMatchObject({
      disputed: false,
      budgetFen: 780 * wan,
      bidsCloseAt: at('04-09 09:30'),
    });
  });

  it('moves the dates that are computed from it, for its lot alone', async () => {
    const card = await (await withTender({ ...twoLots, workType: '施工' })).cardFor();
    await card.ask(saveBidDate, { term: 'bids', lots: ['二标段'], at: at('03-27 09:30') });
    expect((await card.dates()).slice(0, 2)).toEqual([
      '二标段 招标文件异议截止：2026-03-17 09:30（推算）',
      '一标段 招标文件异议截止：2026-03-20 09:30（推算）',
    ]);
  });

  it('does not hide the dates of a new round', async () => {
    const { cardFor, publish } = await withTender();
    const card = await cardFor();
    await card.ask(saveBidDate, { term: 'bids', at: at('03-27 14:00') });
    await on('04-02 10:00');
    await publish('（二次）招标公告', closing('04-24 09:30'));
    expect(await card.dates()).toEqual(['投标截止：2026-04-24 09:30']);
  });

  it('adds a date that is reminded of, and refuses what cannot be', async () => {
    const card = await (await withTender()).cardFor();
    await card.ask(addBidDate, { title: '内部评审', at: at('03-12 15:00') });
    await on('03-12 08:00');
    expect(await card.told()).toEqual([['内部评审：2026-03-12 15:00']]);

    const [{ term }] = (await card.read()).dates;
    const stranger = await t.addMember({ level: 'VIP会员' });
    const refused = [
      await card.attempt(addBidDate, { title: '签约', at: Date.UTC(202, 0) }),
      await card.attempt(saveBidAmount, { name: 'budgetFen', amountFen: 0 }),
      await card.attempt(saveBidDate, { term: 'lunch', at: at('03-12 12:00') }),
      await card.attempt(saveBidDate, { term, at: null }, stranger),
      await card.attempt(saveBidDate, { term, at: null, seen: { at: at('03-11 15:00') } }),
    ];
    expect(refused.map(({ code }) => code)).toEqual(['400', '400', '404', '404', '409']);
    await card.ask(saveBidDate, { term, at: null });
    expect(await card.dates()).toEqual(['投标截止：2026-03-30 09:30']);
  });
});

describe('a re-reading', () => {
  const text = `投标人须具备${municipal}二级及以上资质。预算金额：800万元。投标截止时间：2026年3月30日9时30分。`;

  /** A card that was made while an earlier reader had got `misread` wrong. */
  async function misreadCard(misread, stage = 'watching') {
    const card = await (await withTender({ deadlines: {} }, text)).cardFor();
    await card.ask(changeBidCard, { stage });
    const { db } = t.platform;
    const own = db.selectFrom('bidCards').selectAll().where('id', '=', card.id);
    const { course, noticeId } = await own.executeTakeFirst();
    const former = JSON.parse(course);
    const lot = former.lots[0];
    former.lots = [{ ...lot, ...misread(lot) }];
    former.budgetFen = former.lots[0].budgetFen;
    await db
      .updateTable('bidCards')
      .set({ course: JSON.stringify(former) })
      .where('id', '=', card.id)
      .execute();
    await t.platform.jobs.emit(noticeStored, {
      cause: 'reread',
      batchId: null,
      added: [],
      changed: [noticeId],
      removed: [],
    });
    await t.runJobs(['bid-desk.follow']);
    return card;
  }
  const early = ({ deadlines }) => ({ deadlines: { ...deadlines, bids: at('03-15 17:00') } });
  const lax = ({ requirements }) => ({
    requirements: { ...requirements, ...asking('三级').requirements },
  });

  it.each([
    ['a coming date', early, 'watching', [['投标截止：2026-03-15 17:00 → 2026-03-30 09:30']]],
    ['the verdict', lax, 'watching', [['资质符合 → 资质不符']]],
    ['only the budget', () => ({ budgetFen: 8 * wan }), 'watching', []],
    ['a closed card’s date', early, 'won', []],
  ])('that changes %s', async (_, misread, stage, told) => {
    const card = await misreadCard(misread, stage);
    expect(await card.told()).toEqual(told);
    expect(await card.read()).toMatchObject({
      budgetFen: 800 * wan,
      bidsCloseAt: at('03-30 09:30'),
    });
  });
});
