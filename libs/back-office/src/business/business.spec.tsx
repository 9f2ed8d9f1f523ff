import { screen, waitFor, within } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { describeFields, getReconciliation, listBrandOrders, listDictDetails } from '@tw/contract';
import {
  addMember,
  listLevels,
  listMembers,
  listMenuAncestors,
  listMenuChildren,
  listSynonymGroups,
  removeDictDetail,
  removeMenuEntries,
  searchMenus,
  updateDictDetail,
  updateLevel,
} from '@tw/contract-office';
import { mockWorkbench, renderFeature, testNow } from '@tw/ui/testing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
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
  server.answer(listMembers, { total: 0, items: [] });
  const sent = server.answer(addMember, {
    userId: 7,
    phone: '13711110001',
    password: 'k7m2p9',
  });
  const { press, fill } = open('/office/members');
  await press('新建会员');
  await fill(/^手机号\s*\*/, '13711110001');
  await press('确定');

  await screen.findByText(/密码：k7m2p9/);
  expect(sent).toEqual([{ phone: '13711110001', reclaim: false }]);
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
  server.answer(listLevels, [{ ...level, rank: 2 }]);
  const sent = server.answer(updateLevel, refusal('400', '已有同名的等级'));
  const { press, fill } = open('/office/levels');
  await press('编辑');
  await fill(/^价格（元）/, '1099.9');
  await fill('历史公告（天）', '');
  await press('保存');

  await within(screen.getByRole('dialog')).findByText('已有同名的等级');
  expect(sent).toMatchObject([
    { ...level, priceFen: 109_990, rights: { ...rights, historyDays: null }, seen: level },
  ]);
});

it('reconciles yesterday only when asked, and names each difference', async () => {
  server.answer(listBrandOrders, { total: 0, items: [] });
  const difference = {
    orderNo: 'A00001',
    type: 'payment',
    problem: 'not in the ledger',
    billFen: 39_900,
    ledgerFen: null,
  };
  const asked = server.answer(getReconciliation, [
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
  expect(asked).toEqual([{ day: shanghaiDay(testNow - dayMs) }]);
});

const entry = {
  pid: null,
  hopUrl: null,
  icon: null,
  right: null,
  isNew: false,
  hidden: false,
  childCount: 0,
};

it('names the group of a menu entry that a search found', async () => {
  server.answer(listMenuChildren, []);
  server.answer(searchMenus, [
    { ...entry, id: 9, pid: 4, title: '我的订单', path: '/myOrder/index' },
  ]);
  const asked = server.answer(listMenuAncestors, [
    { ...entry, id: 4, pid: null, title: '我的账户', path: null },
  ]);
  const removed = server.answer(removeMenuEntries, null);
  const { press } = open('/office/menus?search=订单');

  await screen.findByText('我的账户');
  await press('删除');
  await press('删除');
  await waitFor(() => expect([asked[0], removed[0]]).toEqual([[9], [9]]));
});

it('marks a menu entry whose address is no page, and offers a group no lock', async () => {
  const paths = ['/office/staf', '/office/staff', '/dashboard', 'https://help.example', null];
  server.answer(
    listMenuChildren,
    paths.map((path, at) => ({ ...entry, id: at + 1, title: `第${at + 1}项`, path })),
  );
  const { press, fill } = open('/office/menus');
  expect((await screen.findByText(/没有这个页面/)).closest('tr').textContent).toContain('第1项');

  await press('新增菜单');
  expect(screen.queryByText('缺少此权益时加锁')).toBeNull();
  await fill('地址', '/myOrder/index');
  screen.getByLabelText('缺少此权益时加锁');
});

describe('the amount bands', () => {
  const band = { id: 1, label: '100万以下', value: '-100', position: 10 };
  beforeEach(() => server.answer(listSynonymGroups, { total: 0, items: [] }));

  it('take their two ends as a Chinese keyboard types them', async () => {
    server.answer(listDictDetails, { total: 1, items: [band] });
    const sent = server.answer(updateDictDetail, null);
    const { press, fill } = open('/office/dictionaries');
    await press('编辑');
    await fill('上限（万元）', '１，２００ ');
    await press('保存');
    await waitFor(() =>
      expect(sent).toMatchObject([
        { ...band, dictName: 'item_amount', value: '-1200', seen: band },
      ]),
    );
  });

  it('lose a row that someone else has removed, and the reason outlasts its dialog', async () => {
    server.answer(listDictDetails, { total: 1, items: [band] });
    server.answer(removeDictDetail, refusal('404', '这一项已被删除'));
    const { press } = open('/office/dictionaries');
    await press('删除');
    server.answer(listDictDetails, { total: 0, items: [] });
    await press('删除');

    await waitFor(() => expect(screen.queryByText('100万以下')).toBeNull());
    expect(screen.queryByRole('dialog')).toBeNull();
    await screen.findByText('这一项已被删除');
  });
});

describe('the audit log', () => {
  it('puts codes, money and times into words, and leaves what staff typed', () => {
    const values = { kind: 'award', budgetFen: null, deadlines: { bids: Date.UTC(2026, 2, 5, 1) } };
    expect(describeFields({ reason: 'up', path: null, priceFen: 39_900, values })).toBe(
      '原因 up；价格 ¥399；改为 （公告类型 中标结果，预算 留空，各截止时间 （投标截止 2026-03-05 09:00））',
    );
  });
});

it('reads terms back from their text, however the lines end', () => {
  const sections = [
    { heading: '一、总则', paragraphs: ['甲。', '乙。'] },
    { heading: '二、费用', paragraphs: ['丙。'] },
  ];
  expect(sectionsOf(textOf(sections).replaceAll('\n', ' \r\n\r\n'))).toEqual(sections);
  expect(sectionsOf('没有标题')).toEqual([{ heading: '', paragraphs: ['没有标题'] }]);
});
