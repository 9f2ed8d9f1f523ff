import { bidCardPath, listInbox, updateCompanyInfo } from '@tw/contract';
import {
  addBidCard,
  addBidNote,
  addChecklistItem,
  changeBidCard,
  formatBidDate,
  getBidCalendar,
  getBidCalendarAddress,
  getBidCard,
  getNoticeBidCards,
  listBidCards,
  listBidDeposits,
  listHolidayYears,
  listNoticesOnDesk,
  removeBidCard,
  removeBidDeposit,
  removeBidNote,
  removeChecklistItem,
  removeHolidayYear,
  resetBidCalendarAddress,
  saveBidDeposit,
  saveHolidayYear,
  tickChecklistItem,
} from '@tw/contract-bid-desk';
import { resetMemberPassword } from '@tw/contract-office';
import { addPushRecipient, saveFollowPlan } from '@tw/contract-subscriptions';
import { startRobotServer } from '@tw/server-messaging/testing';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { noStanding, shanghaiMinute } from '@tw/vocabulary';
import { createBidDesk } from './bid-desk';

const us = '青禾（江苏）建设有限公司';
const rival = '白鹭市政工程有限公司';
let t, desk, robots;
let projects = 0;

beforeAll(async () => {
  robots = await startRobotServer();
  t = await startSubscriptions({ env: robots.env });
  desk = await t.mount(createBidDesk(t));
});
beforeEach(() => t.clock.set('2026-03-05T10:00:00+08:00'));

const at = (time) => Date.parse(`${time.replace(' ', 'T')}:00+08:00`);
const closing = (time) => ({ deadlines: { bids: at(time), opening: at(time) } });
const wonBy = (firm, lot = null) => ({
  awards: [{ members: [firm], lot, priceFen: 790_000_000, rate: null }],
});

async function on(time) {
  t.clock.set(new Date(at(time)).toISOString());
  await t.runJobs(['bid-desk.remind']);
}

/** A member with one card, for a tender that closes on Monday 30 March. */
async function withCard({ columns = {}, text, lot = null, stage, companyName = us } = {}) {
  const name = `望江${++projects}号路改造工程`;
  async function publish(ending, facts = {}, body = undefined) {
    const record = { title: name + ending, text: body, columns: { buyer: '望江城建局', ...facts } };
    const { batchId, ids } = await t.addBatch([record]);
    await t.runJobs(['bid-desk.follow']);
    const undo = () => t.notices.batches.undo(batchId).then(() => t.runJobs(['bid-desk.follow']));
    return { id: ids[0], undo };
  }

  const member = await t.addMember({ level: 'VIP会员', companyName, nickName: '王经理' });
  const facts = { workType: '施工', ...closing('2026-03-30 09:30'), ...columns };
  const tender = await publish('招标公告', facts, text);
  const { id } = await t.call(addBidCard, { noticeId: tender.id, lot }, member);
  const ask = (call, input = {}, who = member) => t.call(call, { id, ...input }, who);
  if (stage) await ask(changeBidCard, { stage });

  return {
    ...{ id, name, member, tender, publish, ask },
    attempt: (call, input = {}, who = member) => t.reply(call, { id, ...input }, who),
    card: () => ask(getBidCard),
    stage: async () => (await ask(getBidCard)).stage,
    dates: async () =>
      Object.fromEntries((await ask(getBidCard)).dates.map((d) => [d.name, formatBidDate(d)])),
    told: async (who = member) =>
      (await t.call(listInbox, {}, who)).items.filter(({ link }) => link === bidCardPath(id)),
    colleague: () => t.addUser({ mainAccountId: member.userId, nickName: '小李' }),
  };
}

const tokenIn = ({ url }) => url.split('/').at(-2);
const calendarAt = async (token, caller) => {
  const { status, body } = await t.reply(getBidCalendar, { token }, caller);
  if (status === 200)
    expect(body.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  return status === 200 ? body.replaceAll('\r\n\t', '').split('\r\n') : status;
};

describe('a card', () => {
  it('is not taken from the colleague who has just been given it, nor moved back', async () => {
    const { ask, attempt, card, colleague, member } = await withCard();
    const [li, zhao] = [
      await colleague(),
      await t.addUser({ mainAccountId: member.userId, nickName: '小赵' }),
    ];
    const seen = { stage: (await card()).stage, ownerId: member.userId };
    await ask(changeBidCard, { stage: 'submitted', ownerId: li.userId, seen });

    const late = await attempt(changeBidCard, { stage: 'preparing', ownerId: zhao.userId, seen });
    expect(late.data.clashes).toEqual([
      { field: '阶段', seen: '关注中', theirs: '已投标', mine: '编制标书' },
      { field: '负责人', seen: '王经理', theirs: '小李', mine: '小赵' },
    ]);
    expect(await card()).toMatchObject({ stage: 'submitted', owner: { name: '小李' } });
  });

  it('begins with the dates and a checklist from the notice', async () => {
    const { card, dates } = await withCard({
      text: '投标人须具备市政公用工程施工总承包三级及以上资质。投标保证金：10万元。',
      columns: { requirements: { projectManager: '项目经理须为二级建造师' } },
    });
    expect(await dates()).toEqual({
      documentsObjection: '2026-03-20 09:30',
      bids: '2026-03-30 09:30',
      opening: '2026-03-30 09:30',
    });
    const { checklist, nextDate, depositAskedFen } = await card();
    expect(nextDate.rule).toContain('第二十二条');
    expect(depositAskedFen).toBe(10_000_000);
    expect(checklist.map(({ text, quote }) => quote ?? text)).toEqual([
      '获取招标文件',
      '资质证书：市政公用工程施工总承包 三级',
      '项目经理须为二级建造师',
      '缴纳投标保证金',
      '编制投标文件并签章',
      '递交投标文件',
    ]);
  });

  it.each([
    [closing('2026-03-30 09:30'), 'opening'],
    [{ deadlines: { bids: at('2026-03-30 09:30') } }, 'bids'],
  ])('waits for one date once the bid is in', async (columns, name) => {
    const { card } = await withCard({ columns, stage: 'submitted' });
    expect((await card()).dates.filter(({ active }) => active)).toMatchObject([{ name }]);
  });

  it('is added once, from the call or its amendment, and only while bids are taken', async () => {
    const { id, ask, attempt, publish, tender } = await withCard();
    const amendment = await publish('变更公告');
    const twice = [tender, amendment].map((notice) => ask(addBidCard, { noticeId: notice.id }));
    expect(await Promise.all(twice)).toEqual([{ id }, { id }]);
    expect((await ask(listNoticesOnDesk)).sort()).toEqual([tender.id, amendment.id].sort());
    expect((await attempt(addBidCard, { noticeId: tender.id, lot: '九标段' })).code).toBe('400');

    await publish('中标公告', wonBy(rival));
    const late = await t.addMember({ level: 'VIP会员' });
    expect((await attempt(addBidCard, { noticeId: tender.id }, late)).code).toBe('409');
    expect(await ask(getNoticeBidCards, { noticeId: tender.id }, late)).toMatchObject({
      biddable: false,
      cards: [],
    });
  });

  it('is shared within the company, tells its new owner, and is nothing to others', async () => {
    const { ask, attempt, card, told, colleague, tender } = await withCard();
    const li = await colleague();
    const stranger = await t.addMember({ level: 'VIP会员' });
    expect((await attempt(removeBidCard, {}, li)).code).toBe('403');
    await ask(changeBidCard, { ownerId: li.userId });
    expect(await told(li)).toMatchObject([{ body: expect.stringContaining('王经理把这个项目') }]);

    const [first, second] = (await card()).checklist;
    await ask(tickChecklistItem, { itemId: first.id, done: true }, li);
    await ask(removeChecklistItem, { itemId: second.id }, li);
    await ask(addChecklistItem, { text: '踏勘现场' }, li);
    await ask(addBidNote, { text: '<b>图纸</b>已到' }, li);
    const [note] = (await card()).journal;
    expect(note).toMatchObject({ text: '<b>图纸</b>已到', author: { name: '小李' } });
    expect((await ask(listBidCards, { ownerId: li.userId })).items).toMatchObject([
      { owner: { name: '小李' }, checked: { done: 1, total: 3 } },
    ]);

    const refused = [
      await attempt(removeBidNote, { noteId: note.id }),
      await attempt(getBidCard, {}, stranger),
      await attempt(addBidNote, { text: '你好' }, stranger),
      await attempt(changeBidCard, { ownerId: stranger.userId }),
      await attempt(addBidCard, { noticeId: tender.id }, await t.addMember()),
    ];
    expect(refused.map(({ code }) => code)).toEqual(['404', '404', '404', '400', '430']);
    expect((await ask(listBidCards, {}, stranger)).total).toBe(0);
  });

  it('passes to the main account when its owner leaves, and goes when that closes', async () => {
    const { id, ask, card, colleague, member } = await withCard();
    const li = await colleague();
    await ask(changeBidCard, { ownerId: li.userId });
    await ask(addBidNote, { text: '我的手机号' }, li);
    expect(await desk.personalData(li.userId)).toMatchObject({
      cards: [{ id }],
      notes: [{ text: '我的手机号' }],
    });
    const close = async ({ userId }) => {
      await t.identity.closeAccount(userId);
      await t.runJobs(['bid-desk.erase']);
    };

    await close(li);
    expect((await card()).owner.name).toBe('王经理');
    expect(JSON.stringify(await card())).not.toMatch(/我的手机号|小李/);
    await close(member);
    for (const table of ['bidJournal', 'bidChecklist', 'bidCardNotices'])
      expect(
        await t.platform.db.selectFrom(table).selectAll().where('cardId', '=', id).execute(),
      ).toEqual([]);
    expect((await desk.personalData(member.userId)).cards).toEqual([]);
  });
});

describe('an amendment', () => {
  it('moves the card, the reminder and the calendar, and says what changed, once', async () => {
    const { ask, card, publish, told } = await withCard({ columns: { budgetFen: 800_000_000 } });
    const token = tokenIn(await ask(resetBidCalendarAddress));
    const before = await calendarAt(token);
    expect(before).toContain('DTSTART:20260330T013000Z');

    await publish('变更公告', {
      deadlines: { bids: at('2026-04-07 14:00') },
      budgetFen: 850_000_000,
    });
    await t.notices.reread();
    await t.runJobs(['bid-desk.follow']);
    const [news, ...more] = await told();
    expect(more).toEqual([]);
    expect(news.body.split('\n')).toEqual([
      '发布了变更公告',
      '投标截止：2026-03-30 09:30 → 2026-04-07 14:00',
      '招标文件异议截止：2026-03-20 09:30 → 2026-03-28 14:00（推算）',
      '预算：800万元 → 850万元',
    ]);

    const after = await calendarAt(token);
    const lines = (name, calendar) => calendar.filter((line) => line.startsWith(name));
    expect(lines('DTSTART', after)).toEqual([
      'DTSTART:20260328T060000Z',
      'DTSTART:20260407T060000Z',
    ]);
    expect(lines('UID', after)).toEqual(lines('UID', before));
    expect(lines('SEQUENCE', after)).not.toEqual(lines('SEQUENCE', before));

    // 4 to 6 April are the Qingming holiday.
    const { remindAt } = (await card()).dates.find(({ name }) => name === 'bids');
    expect(shanghaiMinute(remindAt)).toBe('2026-04-01 08:00');
    await on('2026-03-30 08:00');
    expect(await told()).toHaveLength(1);
    await on('2026-04-01 08:00');
    expect((await told())[0].body).toBe('投标截止：2026-04-07 14:00');
  });

  it('is taken back when its import is undone, and a withdrawn call leaves its card', async () => {
    const { card, dates, publish, tender } = await withCard();
    await (await publish('变更公告', closing('2026-04-07 14:00'))).undo();
    expect(await dates()).toMatchObject({ bids: '2026-03-30 09:30' });
    await tender.undo();
    expect(await card()).toMatchObject({ withdrawn: true, bidsCloseAt: at('2026-03-30 09:30') });
  });
});

describe('a result', () => {
  it.each([
    ['submitted', '中标公告', wonBy('青禾(江苏) 建设有限公司'), 'won'],
    ['submitted', '中标公告', wonBy(rival), 'lost'],
    ['submitted', '中标公告', {}, 'submitted'],
    ['watching', '中标公告', {}, 'lost'],
    ['submitted', '废标公告', {}, 'dropped'],
    ['dropped', '中标公告', wonBy(rival), 'dropped'],
    [
      'submitted',
      '中标候选人公示',
      { candidates: [{ ...wonBy(us).awards[0], rank: 1 }] },
      'submitted',
    ],
  ])('at %s, %s with %j leaves the card %s', async (from, ending, facts, to) => {
    const { publish, stage } = await withCard({ stage: from });
    await on('2026-03-31 10:00');
    const result = await publish(ending, facts);
    expect(await stage()).toBe(to);
    await result.undo();
    expect(await stage()).toBe(from);
  });

  it.each([
    ['submitted', false, 'submitted'],
    ['preparing', false, 'preparing'],
    ['watching', true, 'watching'],
    ['watching', false, 'lost'],
  ])('with no company name, at %s (deposit: %s) leaves it %s', async (stage, hasPaid, to) => {
    const { ask, card, publish, told } = await withCard({ stage, companyName: '' });
    if (hasPaid)
      await ask(saveBidDeposit, { round: 1, amountFen: 100, form: 'cash', paidOn: '2026-03-05' });
    await publish('中标公告', wonBy(us));
    expect(await card()).toMatchObject({ stage: to, unsettled: to !== 'lost' });
    expect((await told())[0].body).toContain('尚未登记企业名称');
    await ask(changeBidCard, { stage: 'won' });
    expect((await card()).unsettled).toBe(false);
  });

  it.each([
    ['submitted', '', us, 'won'],
    ['submitted', '', '青禾建设', 'lost'],
    ['watching', '', us, 'won'],
    ['dropped', '', us, 'dropped'],
    ['submitted', '青禾建设', us, 'won'],
    ['submitted', us, '青禾控股集团有限公司', 'won'],
  ])('at %s, with the name "%s" changed to %s, ends %s', async (from, companyName, name, to) => {
    const { ask, card, publish } = await withCard({ stage: from, companyName });
    await publish('中标公告', wonBy(us));
    await ask(updateCompanyInfo, { name });
    await t.runJobs(['bid-desk.settle']);
    expect(await card()).toMatchObject({ stage: to, unsettled: false });
  });

  it.each([
    [null, ['2026-04-04', '2026-04-06']],
    ['二标段', ['2026-04-06']],
  ])('gives the card for lot %s an objection date for each of its lots', async (lot, expected) => {
    const lots = ['一标段', '二标段'].map((name) => ({ name, budgetFen: null }));
    const { card, publish } = await withCard({ columns: { lots }, lot, stage: 'submitted' });
    await on('2026-04-01 10:00');
    await publish('一标段中标候选人公示');
    await on('2026-04-03 10:00');
    await publish('二标段中标候选人公示');
    const objections = (await card()).dates.filter(({ name }) => name === 'candidatesObjection');
    expect(objections.map(formatBidDate)).toEqual(expected);
    expect(formatBidDate((await card()).nextDate)).toBe(expected[0]);
  });

  it('waits for every lot before a deposit is due, and is not lost while a winner is unread', async () => {
    const lots = ['一标段', '二标段'].map((name) => ({ name, budgetFen: null }));
    const { ask, card, publish, told } = await withCard({ columns: { lots }, stage: 'submitted' });
    await ask(saveBidDeposit, { round: 1, amountFen: 100, form: 'cash', paidOn: '2026-03-05' });
    await publish('一标段中标公告', wonBy(rival));
    expect((await card()).deposits).toMatchObject([{ state: 'paid', returnBy: null }]);
    await publish('二标段中标公告');
    expect(await card()).toMatchObject({ stage: 'submitted', unsettled: true });
    expect((await told())[0].body).toContain('未能从公告中读出中标人');
  });

  it('closes the card of its own lot, and a card for all lots only with the last', async () => {
    const lots = ['一标段', '二标段'].map((name) => ({ name, budgetFen: 400_000_000 }));
    const { ask, card, publish, tender } = await withCard({ columns: { lots }, lot: '二标段' });
    const whole = await ask(addBidCard, { noticeId: tender.id });
    const stages = async () => [(await card()).stage, (await ask(getBidCard, whole)).stage];
    expect((await card()).budgetFen).toBe(400_000_000);

    await publish('一标段中标公告', wonBy(us));
    expect(await stages()).toEqual(['watching', 'watching']);
    await publish('二标段中标公告', wonBy(rival));
    expect(await stages()).toEqual(['lost', 'won']);
  });

  it('gives way to a new round, which reopens the card with new dates', async () => {
    const { id, ask, card, publish, told } = await withCard({ stage: 'submitted' });
    await ask(tickChecklistItem, { itemId: (await card()).checklist[0].id, done: true });
    await ask(saveBidDeposit, { round: 1, amountFen: 100, form: 'cash', paidOn: '2026-03-05' });
    await on('2026-03-31 10:00');
    await publish('废标公告');
    await on('2026-04-02 10:00');
    const again = await publish('（二次）招标公告', closing('2026-04-24 09:30'));

    expect(await card()).toMatchObject({
      stage: 'deciding',
      round: 2,
      bidsCloseAt: at('2026-04-24 09:30'),
      checked: { done: 0 },
      deposits: [{ round: 1, state: 'due' }],
    });
    expect((await told())[0].body).toContain('第 2 次招标');
    expect(await ask(addBidCard, { noticeId: again.id })).toEqual({ id });
  });
});

describe('reminders', () => {
  it('come three working days before, one before and on the day, through the push channels', async () => {
    const { ask, told } = await withCard({ columns: { workType: '货物' } });
    const { address, posts } = robots.addRobot('wecom');
    const robot = await ask(addPushRecipient, {
      channel: 'wecom',
      name: '群',
      address: address.url,
    });
    await ask(saveFollowPlan, { recipientIds: [robot.id] });

    const counts = [];
    for (const time of ['25 07:59', '25 08:00', '26 08:00', '27 08:00', '29 08:00', '30 08:00']) {
      await on(`2026-03-${time}`);
      counts.push((await told()).length);
    }
    expect(counts).toEqual([0, 1, 1, 2, 2, 3]);
    await on('2026-03-30 08:01');
    await t.runJobs();
    expect(JSON.stringify(posts)).toContain('投标截止：2026-03-30 09:30');
  });

  it('are sent once after an outage, survive an edit, and stop for a dropped card', async () => {
    const kept = await withCard();
    const dropped = await withCard({ stage: 'dropped' });
    t.clock.set('2026-03-29T12:00:00+08:00');
    await kept.ask(changeBidCard, { stage: 'preparing' });
    await on('2026-03-29 12:01');
    expect(await kept.told()).toMatchObject([{ body: '投标截止：2026-03-30 09:30' }]);
    expect(await dropped.told()).toEqual([]);
  });
});

it('serves a calendar only at the latest address of a member of that brand', async () => {
  const { ask, member } = await withCard({
    columns: { deadlines: { bids: at('2026-03-30 00:00') } },
  });
  expect(await ask(getBidCalendarAddress)).toEqual({ url: null });
  const old = tokenIn(await ask(resetBidCalendarAddress));
  const token = tokenIn(await ask(resetBidCalendarAddress));
  expect(await calendarAt(token)).toContain('DTSTART;VALUE=DATE:20260330');
  expect([await calendarAt(old), await calendarAt(token, { brand: 'beta' })]).toEqual([404, 404]);

  await ask(removeBidCard);
  expect(await calendarAt(token)).toEqual(expect.arrayContaining(['END:VCALENDAR']));
  await t.identity.setStatus(member.userId, 'frozen');
  expect(await calendarAt(token)).toBe(404);
});

it('ends the calendar address when the password is reset', async () => {
  const { ask, member } = await withCard();
  const token = tokenIn(await ask(resetBidCalendarAddress));
  expect(await calendarAt(token)).toContain('END:VCALENDAR');
  await t.call(resetMemberPassword, member, await t.addUser({ staffRoles: ['support'] }));
  expect(await calendarAt(token)).toBe(404);
});

describe('a deposit', () => {
  const paid = { round: 1, amountFen: 10_000_000, form: 'cash', paidOn: '2026-03-05' };

  it('is paid, then due back, then overdue with a reminder, until it returns', async () => {
    const { ask, attempt, publish, told } = await withCard({ stage: 'submitted' });
    const ledger = async () => {
      const { tiedUpFen, items } = await ask(listBidDeposits);
      return [items[0].state, items[0].returnBy && formatBidDate(items[0].returnBy), tiedUpFen];
    };
    await ask(saveBidDeposit, paid);
    expect(await ledger()).toEqual(['paid', null, 10_000_000]);

    await on('2026-03-31 10:00');
    await publish('中标公告', wonBy(rival));
    // The 35th day is 5 May, the last of the Labour Day holiday.
    expect(await ledger()).toEqual(['due', '2026-05-06', 10_000_000]);
    await on('2026-04-10 10:00');
    await publish('合同公告', wonBy(rival));
    await on('2026-04-16 08:00');
    expect(await ledger()).toEqual(['overdue', '2026-04-15', 10_000_000]);
    expect((await told())[0].title).toContain('保证金逾期');
    expect((await attempt(removeBidCard)).code).toBe('409');

    await ask(saveBidDeposit, { ...paid, returnedOn: '2026-04-16' });
    expect(await ledger()).toEqual(['returned', '2026-04-15', 0]);
    await ask(saveBidDeposit, { ...paid, form: 'guarantee' });
    expect(await ledger()).toEqual(['guaranteed', null, 0]);
    await ask(removeBidDeposit, { round: 1 });
    expect((await ask(listBidDeposits)).total).toBe(0);
  });

  it('is refused with its fault named', async () => {
    const { attempt } = await withCard();
    for (const [fault, message] of [
      [{ round: 2 }, '还没有第 2 次招标'],
      [{ paidOn: '2026-03-06' }, '缴纳日期不能晚于今天'],
      [{ returnedOn: '2026-03-04' }, '不能早于缴纳日期'],
      [{ amountFen: 0 }, '请填写保证金金额'],
    ])
      expect((await attempt(saveBidDeposit, { ...paid, ...fault })).message).toContain(message);
  });
});

describe('government procurement', () => {
  const text = '满足《中华人民共和国政府采购法》第二十二条规定。';

  it('counts working days, with holidays and the weekend days worked for them', async () => {
    await on('2026-09-30 10:00');
    const { ask, dates, publish } = await withCard({
      text,
      columns: { workType: '货物', ...closing('2026-10-21 09:30') },
    });
    expect(await dates()).toMatchObject({ documentsChallenge: '2026-10-15' });
    await ask(saveBidDeposit, { round: 1, amountFen: 100, form: 'cash', paidOn: '2026-09-30' });
    await on('2026-10-22 10:00');
    await publish('中标公告', wonBy(rival));
    expect(await dates()).toMatchObject({
      resultChallenge: '2026-11-03',
      depositReturn: '2026-10-29',
    });
    // A card that may have won waits for the contract: 30 days, then 5 working days.
    await ask(changeBidCard, { stage: 'submitted' });
    expect(await dates()).toMatchObject({ depositReturn: '2026-11-27' });
    await ask(changeBidCard, { regime: null });
    expect(Object.keys(await dates())).toEqual(['bids', 'opening']);
  });

  it('is an estimate until the operator enters the year, and then the reminder follows', async () => {
    await on('2027-12-30 10:00');
    const editor = await t.addUser({ staffRoles: ['dataEditor'] });
    const { card, attempt, told } = await withCard({
      text,
      columns: { workType: '货物', deadlines: {} },
    });
    const challenge = async () => {
      const [date] = (await card()).dates;
      return [formatBidDate(date), date.estimate];
    };
    const year = { year: 2028, holidays: '1月1日至3日' };
    expect(await challenge()).toEqual(['2028-01-10', true]);
    expect((await attempt(saveHolidayYear, year)).code).toBe('403');
    expect((await attempt(saveHolidayYear, { ...year, workdays: '1月4日' }, editor)).message).toBe(
      '调休上班日 2028-01-04 不是周六或周日',
    );

    await t.call(saveHolidayYear, year, editor);
    await t.runJobs(['bid-desk.apply-holidays']);
    expect(await challenge()).toEqual(['2028-01-11', false]);
    await on('2028-01-05 08:00');
    expect(await told()).toEqual([]);
    await on('2028-01-06 08:00');
    expect(await told()).toHaveLength(1);

    await t.call(removeHolidayYear, { year: 2028 }, editor);
    const years = await t.call(listHolidayYears, {}, editor);
    expect(years.map(({ source }) => source)).toEqual(['missing', 'missing', 'builtIn']);
  });
});

it('records a card’s manager, and warns while that manager is on another open card', async () => {
  const builder = [{ discipline: '市政公用工程', grade: '一级' }];
  t.notices.takeStandingsFrom(async () => ({
    ...noStanding,
    people: [{ name: '林一舟', builder }],
  }));
  const { ask, member, id, tender } = await withCard();
  const { ids } = await t.addBatch([
    { title: '白鹭桥工程招标公告', columns: closing('2026-03-31 09:30') },
  ]);
  const other = await t.call(addBidCard, { noticeId: ids[0] }, member);

  const refused = await t.reply(changeBidCard, { id, manager: '何小满' }, member);
  expect(JSON.stringify(refused)).toContain('已登记的人员');
  for (const one of [id, other.id]) await ask(changeBidCard, { id: one, manager: '林一舟' });
  const otherBids = [{ id: other.id, title: '白鹭桥工程招标公告', manager: '林一舟' }];
  expect(await ask(getBidCard)).toMatchObject({
    manager: '林一舟',
    builders: ['林一舟'],
    otherBids,
  });
  expect(await desk.managedBids(member.userId, tender.id)).toEqual(otherBids);

  await ask(changeBidCard, { id: other.id, stage: 'dropped' });
  expect((await ask(getBidCard)).otherBids).toEqual([]);
});
