import { screen, waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import {
  addBidCard,
  addBidNote,
  getBidCard,
  getNoticeBidCards,
  listHolidayYears,
  listNoticesOnDesk,
  saveBidDate,
  saveBidDeposit,
  saveHolidayYear,
  tickChecklistItem,
} from '@tw/contract-bid-desk';
import { NoticeList } from '@tw/notice-screens';
import { mockWorkbench, renderFeature, testNotice } from '@tw/ui/testing';
import { bidDesk } from '.';

const server = mockWorkbench();
const button = (name) => screen.findByRole('button', { name });

const owner = { userId: 1, name: '王经理' };
const card = {
  ...{ id: 7, title: '青禾路改造工程', lot: null, round: 2, buyer: null, budgetFen: null },
  ...{ stage: 'preparing', owner, team: [owner], regime: null, notice: { id: 3, kind: 'tender' } },
  ...{ nextDate: null, bidsCloseAt: null, dates: [], amended: false, withdrawn: false },
  ...{ depositAskedFen: 10_000_000, deposits: [], journal: [], checked: { done: 0, total: 1 } },
  ...{ amounts: [], lots: [], fit: { verdict: 'unknown', reason: 'nothingHeld' } },
  checklist: [{ id: 5, text: '获取招标文件', quote: null, done: false }],
};

it('offers the desk on running calls only, and asks which lot is meant', async () => {
  const lots = ['一标段', '二标段'].map((name) => ({ name, budgetFen: null }));
  server.answer(listNoticesOnDesk, []);
  server.answer(getNoticeBidCards, { biddable: true, lots, cards: [] });
  const added = server.answer(addBidCard, { id: 7 });
  const items = [
    testNotice({ id: 3, kind: 'tender', status: 'open' }),
    testNotice({ id: 4, kind: 'tender', status: 'awarded' }),
  ];
  const { user } = renderFeature(bidDesk, { children: <NoticeList items={items} /> });

  await user.click(await button('加入投标看板'));
  await user.click(await button('加入二标段'));
  await waitFor(() => expect(added).toEqual([{ noticeId: 3, lot: '二标段' }]));
});

it.each([
  ['保留自填的', Date.UTC(2030, 0, 8)],
  ['改用公告的', null],
])('lets a member answer a notice that disagrees with %s', async (choice, chosen) => {
  const at = Date.UTC(2030, 0, 8);
  const overruled = { said: '2030-01-15 09:30', disputed: true };
  const date = { name: 'bids', term: 'bids', key: 'bids', at, rule: null, remindAt: null };
  server.answer(getBidCard, { ...card, dates: [{ ...date, lots: ['第2标段'], overruled }] });
  const saved = server.answer(saveBidDate, null);
  const { user } = renderFeature(bidDesk, { at: '/bidDesk/pipeline/7' });

  expect(await screen.findByText(/公告现为 2030-01-15 09:30/)).toBeVisible();
  await user.click(screen.getByText(choice));
  await waitFor(() =>
    expect(saved).toMatchObject([{ lots: ['第2标段'], at: chosen, seen: { at } }]),
  );
});

it('takes back a tick and keeps a note that the server refuses', async () => {
  server.answer(getBidCard, card);
  server.answer(tickChecklistItem, refusal('404', '这一项已被删除'));
  server.answer(addBidNote, refusal('409', '每个项目最多 200 条备注'));
  const { user } = renderFeature(bidDesk, { at: '/bidDesk/pipeline/7' });

  await user.click(await screen.findByRole('checkbox'));
  await screen.findByText('这一项已被删除');
  await waitFor(() => expect(screen.getByRole('checkbox')).not.toBeChecked());
  await user.type(screen.getByLabelText('写给同事的备注'), '图纸');
  await user.click(screen.getByText('添加备注'));
  await screen.findByText('每个项目最多 200 条备注');
  expect(screen.getByLabelText('写给同事的备注')).toHaveValue('图纸');
});

it("records the deposit that the notice asks for, as paid today, for the card's round", async () => {
  server.answer(getBidCard, card);
  const saved = server.answer(saveBidDeposit, null);
  const { user } = renderFeature(bidDesk, { at: '/bidDesk/pipeline/7' });
  await user.click(await screen.findByText('登记保证金'));
  await user.click(await screen.findByText('确定'));
  await waitFor(() =>
    expect(saved).toMatchObject([{ id: 7, round: 2, amountFen: 10_000_000, paidOn: '2026-03-05' }]),
  );
});

it("opens a year's holidays for correction as ranges", async () => {
  const holidays = ['2025-12-31', '2026-01-01', '2026-01-02', '2026-04-04', '2026-04-05'];
  server.answer(listHolidayYears, [{ year: 2026, source: 'builtIn', holidays, workdays: [] }]);
  const saved = server.answer(saveHolidayYear, null);
  const { user } = renderFeature(bidDesk, { at: '/office/holidays' });
  await user.click(await screen.findByText('修改'));
  await user.click(await screen.findByText('保存'));
  await waitFor(() =>
    expect(saved).toMatchObject([
      { year: 2026, holidays: '2025年12月31日至2026年1月2日，4月4日至5日', workdays: '' },
    ]),
  );
});
