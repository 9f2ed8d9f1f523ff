import { screen, waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { bidCardPath, paths } from '@tw/contract';
import {
  addBidCard,
  addBidNote,
  changeBidCard,
  getBidCard,
  getNoticeBidCards,
  listBidCards,
  listBidDeposits,
  listHolidayYears,
  listNoticesOnDesk,
  listOpenings,
  saveBidDate,
  saveBidDeposit,
  saveHolidayYear,
  tickChecklistItem,
} from '@tw/contract-bid-desk';
import { NoticeList } from '@tw/notice-screens';
import { describePages, listOf, mockWorkbench, testNotice } from '@tw/ui/testing';
import { bidDesk } from '.';

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, bidDesk);

const owner = { userId: 1, name: '王经理' };
const summary = { id: 7, title: '青禾路改造工程', round: 2, stage: 'preparing', owner };
const bids = { name: 'bids', at: Date.parse('2026-03-12T09:30:00+08:00') };
const deposit = { round: 2, amountFen: 10_0000_00, form: 'cash', paidOn: '2026-03-05' };

it('offers the desk on running calls only, and asks which lot is meant', async () => {
  reply(listNoticesOnDesk);
  reply(getNoticeBidCards, { biddable: true, lots: [{ name: '一标段' }, { name: '二标段' }] });
  const added = reply(addBidCard, { id: 7 });
  const items = [
    testNotice({ id: 4, kind: 'tender', status: 'awarded' }),
    testNotice({ id: 3, kind: 'tender', status: 'open' }),
  ];
  const { press } = open('/', { children: <NoticeList items={items} /> });

  await press('加入投标看板');
  await press('加入二标段');
  await waitFor(() => expect(added).toEqual([{ noticeId: 3, lot: '二标段' }]));
});

const listed = { ...summary, nextDate: bids, checked: { done: 1, total: 4 } };

page(paths.pipeline, {
  loads: [[listBidCards, { ...listOf(listed), counts: { preparing: 1, won: 2 } }]],
  empty: ['进行中 0 已结束 0', '没有进行中的项目'],
  filled: ['进行中 1 已结束 2', '编制标书（1） 青禾路改造工程', '2026-03-12 09:30 王经理 1/4'],
  action: 'moves a card to another stage',
  async act({ choose, sees }) {
    const moved = reply(changeBidCard, { stage: 'submitted' });
    reply(listBidCards, { ...listOf({ ...listed, stage: 'submitted' }), counts: { submitted: 1 } });
    await choose('阶段：青禾路改造工程', '已投标');
    await sees('已移到“已投标”', '已投标（1） 青禾路改造工程');
    expect(moved).toEqual([{ id: 7, stage: 'submitted', seen: { stage: 'preparing' } }]);
  },
});

describe('a card', () => {
  const at = bidCardPath(7);
  const card = {
    ...summary,
    dates: [bids],
    depositAskedFen: 10_0000_00,
    checklist: [{ id: 5, text: '获取招标文件' }],
  };

  page(paths.bidCard, {
    at,
    loads: [[getBidCard, card, summary]],
    empty: ['未能从公告中读出投标截止时间', '清单 0/0'],
    filled: ['第 2 次招标', '投标截止 2026-03-12 09:30', '清单 0/1 获取招标文件', '尚未登记缴纳'],
    action: 'records the deposit that is asked, as paid today, for its round',
    async act({ press, sees }) {
      const saved = reply(saveBidDeposit);
      reply(getBidCard, { ...card, deposits: [{ ...deposit, state: 'paid' }] });
      await press('登记保证金');
      await press('确定');
      await sees(/¥100,000.* 已缴纳/, '出结果后推算退还期限');
      expect(saved).toMatchObject([{ id: 7, ...deposit }]);
    },
  });

  it.each([
    ['保留自填的', bids.at],
    ['改用公告的', null],
  ])('lets a member answer a notice that disagrees with %s', async (choice, chosen) => {
    const overruled = { said: '2030-01-15 09:30', disputed: true };
    reply(getBidCard, {
      ...card,
      dates: [{ ...bids, term: 'bids', lots: ['第2标段'], overruled }],
    });
    const saved = reply(saveBidDate);
    const { press, sees } = open(at);

    await sees('公告现为 2030-01-15 09:30');
    await press(choice);
    await waitFor(() =>
      expect(saved).toMatchObject([{ lots: ['第2标段'], at: chosen, seen: { at: bids.at } }]),
    );
  });

  it('takes back a tick and keeps a note that the server refuses', async () => {
    reply(getBidCard, card);
    reply(tickChecklistItem, refusal('404', '这一项已被删除'));
    reply(addBidNote, refusal('409', '每个项目最多 200 条备注'));
    const { press, fill, sees } = open(at);

    await press('获取招标文件');
    await sees('这一项已被删除');
    await waitFor(() => expect(screen.getByLabelText('获取招标文件')).not.toBeChecked());
    await fill({ 写给同事的备注: '图纸' });
    await press('添加备注');
    await sees('每个项目最多 200 条备注');
    expect(screen.getByLabelText('写给同事的备注')).toHaveValue('图纸');
  });
});

const overdue = {
  ...deposit,
  paidOn: '2026-01-05',
  state: 'overdue',
  card: { id: 7, title: summary.title, stage: 'lost' },
};
const totals = { overdue: { count: 1, fen: deposit.amountFen } };

page(paths.deposits, {
  loads: [[listBidDeposits, { ...listOf(overdue), tiedUpFen: deposit.amountFen, totals }]],
  empty: ['还没有登记保证金'],
  filled: [
    '占用资金合计 ¥100,000',
    '逾期未退 1 笔 ¥100,000',
    '青禾路改造工程 第 2 次招标 · 未中标',
  ],
  action: 'records a return',
  async act({ press, sees }) {
    const saved = reply(saveBidDeposit);
    reply(listBidDeposits, listOf({ ...overdue, state: 'returned', returnedOn: '2026-03-05' }));
    await press('登记退还');
    await press('确定');
    await sees('占用资金合计 ¥0', '2026-03-05 退还');
    expect(saved).toMatchObject([
      {
        id: 7,
        round: 2,
        paidOn: '2026-01-05',
        returnedOn: '2026-03-05',
        seen: { returnedOn: null },
      },
    ]);
  },
});

const roads = { name: '公路工程施工总承包', grade: '二级', notices: 14 };
const water = { name: '水利水电工程施工总承包', grade: '三级', notices: 2 };
const openings = {
  judged: 80,
  eligible: { notices: 31 },
  holdings: [{ name: '建筑工程施工总承包', grade: '二级', known: true, lapsed: true }],
  items: [roads],
};

page(paths.openings, {
  loads: [[listOpenings, openings]],
  empty: ['还没有登记资质', '近一年没有写明资质要求的公告'],
  filled: [
    '二级（已到期）',
    '80 条公告中，已符合 31 条',
    '公路工程施工总承包 二级 +14 条 预算不详',
  ],
  action: 'orders the qualifications by the budget that they open',
  async act({ press, sees }) {
    const items = [{ ...water, budgeted: 2, budgetFen: 900_0000_00 }, roads];
    const asked = reply(listOpenings, { ...openings, items });
    await press('按预算');
    await sees('+2 条 900万元 2 条的预算 公路工程');
    expect(asked).toMatchObject([{ by: 'budgetFen' }]);
  },
});

const holidays = ['2025-12-31', '2026-01-01', '2026-01-02', '2026-04-04', '2026-04-05'];
const ranges = '2025年12月31日至2026年1月2日，4月4日至5日';
const year = { year: 2026, source: 'builtIn', holidays };

page(paths.officeHolidays, {
  loads: [[listHolidayYears, [year], [{ year: 2026, source: 'missing' }]]],
  empty: ['2026 年（未录入）', '只扣除周末'],
  filled: ['2026 年（内置）', `放假 ${ranges} 调休上班 无`],
  action: 'adds a working day and keeps the holidays',
  async act({ press, fill, sees }) {
    const saved = reply(saveHolidayYear);
    reply(listHolidayYears, [{ ...year, source: 'operator', workdays: ['2026-01-04'] }]);
    await press('修改');
    await fill({ 调休上班日期: '1月4日' });
    await press('保存');
    await sees('2026 年（已录入）', '调休上班 1月4日');
    expect(saved).toMatchObject([{ year: 2026, holidays: ranges, workdays: '1月4日' }]);
  },
});
