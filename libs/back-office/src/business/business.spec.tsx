import { screen, waitFor, within } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import * as calls from '@tw/contract';
import { mockWorkbench, renderFeature, testNow } from '@tw/ui/testing';
import { businessPages } from '.';
import { sectionsOf, textOf } from './brand/terms-text';

const server = mockWorkbench();

function open(at) {
  const { user } = renderFeature({ pages: businessPages }, { at });
  return {
    press: async (name) => user.click(await screen.findByRole('button', { name })),
    async fill(label, text) {
      await user.clear(screen.getByLabelText(label));
      if (text) await user.paste(text);
    },
  };
}

it("shows a new member's password until it is acknowledged", async () => {
  server.answer(calls.listMembers, { total: 0, items: [] });
  const sent = server.answer(calls.addMember, {
    userId: 7,
    phone: '13711110001',
    password: 'k7m2p9',
  });
  const { press, fill } = open('/office/members');
  await press('新建会员');
  await fill(/^手机号\s*\*/, '13711110001');
  await press('确定');

  await screen.findByText(/密码：k7m2p9/);
  expect(sent).toEqual([{ phone: '13711110001' }]);
  await press('我已记下');
  expect(screen.queryByText(/k7m2p9/)).toBeNull();
});

it('sends a price in fen and a blank limit as none, and keeps the form when refused', async () => {
  const rights = {
    subscriptions: 5,
    provinces: 3,
    historyDays: 365,
    fullNoticesPerDay: null,
    exportRowsPerDay: 100,
    reportsPerMonth: 0,
    subAccounts: 0,
    granted: ['push'],
  };
  const level = { id: 3, name: '普通会员', priceFen: 98_000, timeRange: 1, unit: 'year', rights };
  server.answer(calls.listLevels, [{ ...level, rank: 2 }]);
  const sent = server.answer(calls.updateLevel, refusal('400', '已有同名的等级'));
  const { press, fill } = open('/office/levels');
  await press('编辑');
  await fill(/^价格（元）/, '1099.9');
  await fill('历史公告（天）', '');
  await press('保存');

  await within(screen.getByRole('dialog')).findByText('已有同名的等级');
  expect(sent).toEqual([{ ...level, priceFen: 109_990, rights: { ...rights, historyDays: null } }]);
});

it('reconciles yesterday only when asked, and names each difference', async () => {
  server.answer(calls.listBrandOrders, { total: 0, items: [] });
  const difference = {
    orderNo: 'A00001',
    type: 'payment',
    problem: 'not in the ledger',
    billFen: 39_900,
    ledgerFen: null,
  };
  const asked = server.answer(calls.getReconciliation, [
    {
      gateway: 'wechat',
      merchant: '1900',
      paidFen: 39_900,
      refundedFen: 0,
      differences: [difference],
    },
    { gateway: 'alipay', merchant: '2088', failure: 'timed out' },
  ]);
  const { press } = open('/office/orders');
  await screen.findByText('还没有订单');
  expect(asked).toEqual([]);
  await press('核对');

  await screen.findByRole('row', { name: /A00001.*渠道有，本站没有.*¥399/ });
  screen.getByText(/支付宝 2088：未能取得账单/);
  expect(asked).toEqual([{ day: calls.shanghaiDay(testNow - calls.dayMs) }]);
});

it('names the group of a menu entry that a search found', async () => {
  const entry = {
    hopUrl: null,
    icon: null,
    right: null,
    isNew: false,
    hidden: false,
    childCount: 0,
  };
  server.answer(calls.listMenuChildren, []);
  server.answer(calls.searchMenus, [
    { ...entry, id: 9, pid: 4, title: '我的订单', path: '/myOrder/index' },
  ]);
  const asked = server.answer(calls.listMenuAncestors, [
    { ...entry, id: 4, pid: null, title: '我的账户', path: null },
  ]);
  const removed = server.answer(calls.removeMenuEntries, null);
  const { press } = open('/office/menus?search=订单');

  await screen.findByText('我的账户');
  await press('删除');
  await press('删除');
  await waitFor(() => expect([asked[0], removed[0]]).toEqual([[9], [9]]));
});

it('reads terms back from their text, however the lines end', () => {
  const sections = [
    { heading: '一、总则', paragraphs: ['甲。', '乙。'] },
    { heading: '二、费用', paragraphs: ['丙。'] },
  ];
  expect(sectionsOf(textOf(sections).replaceAll('\n', ' \r\n\r\n'))).toEqual(sections);
  expect(sectionsOf('没有标题')).toEqual([{ heading: '', paragraphs: ['没有标题'] }]);
});
