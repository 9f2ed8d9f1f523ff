import { act, screen, waitFor, within } from '@testing-library/react';
import { upgradeNeeded } from '@tw/api';
import { refusal } from '@tw/api/testing';
import {
  abandonOrder,
  addPeriodProvince,
  cancelOrder,
  getCompanyInfo,
  getLevelOrderStatus,
  getMemberPeriodInfo,
  getMemberPermission,
  getPayOptions,
  getPayStatus,
  getUserIsSenior,
  getUserMemberInfo,
  listMemberLevels,
  listOrders,
  orderMemberLevel,
  payOrder,
  quoteMemberLevel,
  requestInvoice,
  type MemberLevel,
  type OrderView,
  type PayType,
} from '@tw/contract';
import { listSubscriptionTypes } from '@tw/contract-subscriptions';
import { Slot } from '@tw/ui';
import { mockWorkbench, renderFeature, testNow, testViewer } from '@tw/ui/testing';
import { dayMs, hourMs, type UpgradeHint } from '@tw/vocabulary';
import { membershipPayment } from '.';
import { payModesFor } from './paying/use-pay-modes';

const server = mockWorkbench();

const level = (
  rank: number,
  mlevelname: string,
  yuan: number,
  rights: Partial<MemberLevel['rights']>,
): MemberLevel => ({
  id: 10 + rank,
  rank,
  mlevelname,
  annualfees: yuan * 100,
  timeRange: 1,
  unit: 'year',
  rights: { ...testViewer().rights, granted: [], ...rights },
});

const levels = [
  level(0, '注册用户', 0, {}),
  level(1, '标讯通会员', 399, { provinces: 1, granted: ['contacts'] }),
  level(2, '高级会员', 2980, { granted: ['contacts', 'buildQuery'] }),
  level(3, 'VIP会员', 5980, {
    subAccounts: 50,
    granted: ['contacts', 'buildQuery', 'monitors', 'api'],
  }),
];

const order = (changes: Partial<OrderView> = {}): OrderView => ({
  orderNo: 'ORDER1',
  kind: 'level',
  title: '高级会员',
  description: '1 年 · 全国',
  amountFen: 298_000,
  payType: 'wxinNative',
  orderStatus: 'WAIT_BUYER_PAY',
  url: 'weixin://pay/1',
  createdAt: testNow,
  expiresAt: testNow + hourMs,
  paidAt: null,
  refundFen: null,
  invoice: null,
  ...changes,
});

const paid = { orderStatus: 'TRADE_SUCCESS', paidAt: testNow, url: null } as const;
const period = { levelName: '高级会员', startTime: testNow, endTime: testNow + 365 * dayMs };
const registered = { level: { name: '注册用户', rank: 0, endTime: null } };
const needsBuildQuery: UpgradeHint = { lacking: 'buildQuery', level: null };
const payee = { name: '示例科技有限公司', bank: '示例银行', accountNo: '1234' };

const offer = (...payTypes: PayType[]) => server.answer(getPayOptions, { payTypes, payee });
const answerStatus = (changes: Partial<OrderView> = {}) =>
  server.answer(getLevelOrderStatus, ({ orderNo }) => ({
    ...order({ orderNo, ...changes }),
    ...period,
  }));
const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

/** Each order is named after what it is for. */
const takeOrders = (ready: (upgradeId: number) => unknown = () => undefined) =>
  server.answer(orderMemberLevel, async ({ upgradeId, payType }) => {
    await ready(upgradeId);
    const amountFen = levels.find(({ id }) => id === upgradeId)!.annualfees;
    return order({
      orderNo: `${payType.toUpperCase()}${upgradeId}`,
      payType,
      amountFen,
      ...(payType === 'mock' && paid),
    });
  });

async function openUpgrade(wish?) {
  const view = renderFeature(membershipPayment, { viewer: registered });
  act(() => void view.store.dispatch(upgradeNeeded(wish)));
  await screen.findByRole('group', { name: '支付方式' });
  return view;
}

/** Lets polls run one by one until `text` shows. */
async function pollUntil(text: string) {
  for (let turn = 0; turn < 300 && !screen.queryByText(text); turn++) await pass(3000);
  screen.getByText(text);
}

beforeEach(() => {
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'],
  });
  server.answer(listMemberLevels, { sysMemberlevelList: levels, isMock: false, memberships: [] });
  server.answer(quoteMemberLevel, { ...period, amountFen: 298_000 });
  const unlimited = { limit: null, used: 0, left: null };
  server.answer(getUserMemberInfo, {
    ...period,
    fullNotices: unlimited,
    exportRows: unlimited,
    resetsAt: testNow,
  });
  server.answer(listOrders, { total: 0, items: [] });
  server.answer(abandonOrder, order({ orderStatus: 'TRADE_CLOSED' }));
  offer('wxinNative', 'alipayScan', 'alipayWeb', 'bankTransfer');
  answerStatus();
});
afterEach(() => jest.useRealTimers());

describe('the upgrade dialog', () => {
  it('offers the cheapest level with the right, and gives way to success once its code is paid', async () => {
    takeOrders();
    await openUpgrade(needsBuildQuery);
    screen.getByText(/您当前会员权限不足，请升级会员！高级会员即可使用：拟在建项目查询/);
    await screen.findByTitle('微信付款二维码');

    answerStatus(paid);
    await pollUntil('支付成功');
    expect(screen.getByRole('dialog')).toHaveTextContent('2026-03-05 至 2027-03-05');
  });

  it('offers the cheapest level with more of a limit', async () => {
    takeOrders();
    await openUpgrade({ lacking: 'subAccounts', level: null });
    screen.getByText(/VIP会员即可使用：更多子账号/);
    expect(screen.getByLabelText(/代理监控，开放 API/)).toBeChecked();
    await screen.findByTitle('微信付款二维码');
  });

  it('chooses a level that is asked for by name, with no warning', async () => {
    takeOrders();
    await openUpgrade({ level: { name: 'VIP会员' } });
    expect(screen.getByLabelText(/^VIP会员/)).toBeChecked();
    expect(screen.queryByText(/权限不足/)).toBeNull();
    await screen.findByTitle('微信付款二维码');
  });

  it("never shows one choice's code beside another's price, however slow the replies", async () => {
    let release = () => {};
    const slow = new Promise<void>((resolve) => (release = resolve));
    const placed = takeOrders((upgradeId) => upgradeId === 13 && slow);
    const { user } = await openUpgrade(needsBuildQuery);
    await screen.findByText(/WXINNATIVE12/);

    await user.click(screen.getByLabelText(/VIP会员/));
    expect(screen.queryByTitle('微信付款二维码')).toBeNull();
    await waitFor(() => expect(placed).toHaveLength(2));
    const polled = answerStatus();
    await user.click(screen.getByText('支付宝扫码'));
    await pass(6000);
    release();

    await screen.findByText(/ALIPAYSCAN13/);
    expect(screen.getByText('应付金额').parentElement).toHaveTextContent('¥5,980');
    expect(placed.map(({ replaces }) => replaces)).toEqual([
      undefined,
      'WXINNATIVE12',
      'WXINNATIVE13',
    ]);
    expect(polled.filter(({ orderNo }) => orderNo === 'WXINNATIVE13')).toEqual([]);
  });

  it('orders nothing until a province is chosen', async () => {
    const placed = takeOrders();
    const { user } = await openUpgrade();
    await pass(1000);
    screen.getByText('请先选择服务省份');
    expect(placed).toEqual([]);

    await user.type(screen.getByLabelText(/选择省份/), '江苏{Enter}');
    await waitFor(() => expect(placed).toMatchObject([{ upgradeId: 11, provinces: ['江苏省'] }]));
  });

  it('gives its order up when it is closed', async () => {
    takeOrders();
    const abandoned = server.answer(abandonOrder, order({ orderStatus: 'TRADE_CLOSED' }));
    const { user } = await openUpgrade(needsBuildQuery);
    await screen.findByTitle('微信付款二维码');
    expect(abandoned).toEqual([]);
    await user.click(screen.getByLabelText('关闭'));
    await waitFor(() => expect(abandoned).toEqual([{ orderNo: 'WXINNATIVE12' }]));
  });

  it('still reports a payment that its poll had not yet seen when it closed', async () => {
    takeOrders();
    server.answer(abandonOrder, order(paid));
    const { user } = await openUpgrade(needsBuildQuery);
    await screen.findByTitle('微信付款二维码');
    await user.click(screen.getByLabelText('关闭'));
    answerStatus(paid);
    await pollUntil('支付成功');
  });

  it("orders the locked notice's province, and warns of a choice that leaves it locked", async () => {
    const placed = takeOrders();
    const wish = { lacking: 'contacts', level: { name: '标讯通会员' }, province: '浙江省' };
    const { user } = await openUpgrade(wish);
    await waitFor(() => expect(placed).toMatchObject([{ upgradeId: 11, provinces: ['浙江省'] }]));
    await user.type(screen.getByLabelText(/选择省份/), '江苏{Enter}');
    await screen.findByText('没有选浙江，刚才的公告不会解锁。');
  });

  it('sells nothing where adding a province opens the lock', async () => {
    const held = { ...period, grantId: 7, levelId: 12, rank: 2, status: '01' } as const;
    server.answer(getMemberPeriodInfo, [{ ...held, areaNames: ['江苏省'], freeSlots: 2 }]);
    const added = server.answer(addPeriodProvince, null);
    const { store, user } = renderFeature(membershipPayment);
    const wish = { level: null, province: '浙江省', hasFreeSlot: true };
    act(() => void store.dispatch(upgradeNeeded(wish)));
    await user.click(await screen.findByText('添加'));
    await waitFor(() => expect(added).toEqual([{ grantId: 7, province: '浙江省' }]));
  });

  it('says why an order failed, takes an expired code away, and orders again on request', async () => {
    server.answer(orderMemberLevel, refusal('409', '微信支付暂时不可用'));
    const { user } = await openUpgrade(needsBuildQuery);
    await screen.findByText('微信支付暂时不可用');
    takeOrders();
    await user.click(screen.getByText('重试'));
    await screen.findByTitle('微信付款二维码');

    answerStatus({ orderStatus: 'TRADE_CLOSED' });
    await pollUntil('订单已失效');
    expect(screen.queryByTitle('微信付款二维码')).toBeNull();
    answerStatus();
    await user.click(screen.getByText('重新下单'));
    await screen.findByTitle('微信付款二维码');
  });

  it('closes on a mock payment, and asks twenty times', async () => {
    offer('mock');
    takeOrders();
    const polled = answerStatus({ orderStatus: 'DELIVERING' });
    const { user } = await openUpgrade(needsBuildQuery);
    await user.click(screen.getByText('确认模拟支付'));
    await screen.findByText('正在支付…');
    expect(screen.queryByText('订单详情')).toBeNull();

    await pollUntil('尚未收到支付结果');
    expect(polled).toHaveLength(20);
  });

  it('leads from a bank transfer to a quote with the account and the order number', async () => {
    offer('bankTransfer');
    takeOrders();
    server.answer(getPayStatus, ({ orderNo }) => order({ orderNo, payType: 'bankTransfer' }));
    const { user } = await openUpgrade(needsBuildQuery);
    await user.click(screen.getByText('生成报价单'));
    expect(await screen.findByRole('article')).toHaveTextContent(
      /合计¥2,980.*示例科技有限公司.*汇款附言BANKTRANSFER12/,
    );
  });

  it("puts Alipay's mobile page in place of its code on a phone only", () => {
    const all: PayType[] = ['wxinNative', 'alipayScan', 'alipayWeb', 'alipayWap'];
    expect(payModesFor(all, true)).toEqual(['alipayWap', 'wxinNative']);
    expect(payModesFor(all, false)).toEqual(['wxinNative', 'alipayScan', 'alipayWeb']);
  });
});

it('leaves the standard page once its code is paid, and shows no second one', async () => {
  const placed = takeOrders();
  renderFeature(membershipPayment, { at: '/pay/standard?level=2', viewer: registered });
  await screen.findByTitle('微信付款二维码');
  answerStatus(paid);
  await pollUntil('支付成功');
  await pass(1000);
  expect(location.pathname).toBe('/myOrder/index');
  expect(placed).toHaveLength(1);
});

describe('coming back from a payment page', () => {
  function comeBack(orderNo?: string) {
    localStorage.setItem('paymentFlag', '1');
    if (orderNo) localStorage.setItem('paymentOrderNo', orderNo);
    return renderFeature(membershipPayment);
  }

  it('asks fifteen times, offers to ask again, and forgets the order after its success is read', async () => {
    const polled = answerStatus();
    const { user } = comeBack('ORDER1');
    await pollUntil('尚未收到支付结果');
    expect(polled).toHaveLength(15);

    answerStatus(paid);
    await user.click(screen.getByText('再查一次'));
    await screen.findByText('会员购买成功');
    await user.click(screen.getByText('我知道了'));
    expect(localStorage.getItem('paymentOrderNo')).toBeNull();
  });

  it.each([
    ['with no order', undefined],
    ["for another user's order", 'ORDER9'],
  ])('drops a flag %s', async (_, orderNo) => {
    server.answer(getLevelOrderStatus, refusal('404', '没有这个订单'));
    comeBack(orderNo);
    await waitFor(() => expect(localStorage.getItem('paymentFlag')).toBeNull());
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});

it("takes payment for another feature's order in the checkout slot", async () => {
  const rows = order({
    kind: 'rows',
    title: '数据导出',
    amountFen: 1990,
    payType: null,
    url: null,
  });
  server.answer(getPayStatus, rows);
  server.answer(payOrder, {
    ...rows,
    orderNo: 'ORDER2',
    payType: 'wxinNative',
    url: 'weixin://pay/2',
  });
  const onPaid = jest.fn();
  renderFeature(membershipPayment, {
    children: <Slot name="checkout" props={{ orderNo: 'ORDER1', onPaid, onClose: jest.fn() }} />,
  });
  await screen.findByText(/ORDER2/);
  screen.getByText('¥19.90');

  answerStatus(paid);
  await pollUntil('已支付');
  expect(onPaid).toHaveBeenCalledTimes(1);
});

describe('my orders', () => {
  function openOrders(...items: OrderView[]) {
    server.answer(listOrders, { total: items.length, items });
    return renderFeature(membershipPayment, { at: '/myOrder/index' });
  }

  it('cancels an unpaid order after asking', async () => {
    const cancelled = server.answer(cancelOrder, order({ orderStatus: 'TRADE_CLOSED' }));
    const { user } = openOrders(order());
    await user.click(await screen.findByText('取消订单'));
    await user.click(screen.getByText('确定'));
    await waitFor(() => expect(cancelled).toEqual([{ orderNo: 'ORDER1' }]));
  });

  it("starts an invoice from the company's credit code, and checks one that is typed", async () => {
    server.answer(getCompanyInfo, {
      name: '青禾建设有限公司',
      creditCode: '11140000012150153Y',
      logo: null,
      qualifications: [],
    });
    const requested = server.answer(requestInvoice, order(paid));
    const { user } = openOrders(order(paid));
    async function fill(label: string, text: string) {
      await user.clear(screen.getByLabelText(label));
      await user.paste(text);
    }
    await user.click(await screen.findByText('申请发票'));
    expect(await screen.findByLabelText('税号')).toHaveValue('11140000012150153Y');
    await fill('收票邮箱', 'caiwu@example.com');
    await fill('税号', '91350100M000100Y44');
    await user.click(screen.getByText('提交申请'));
    await screen.findByText('税号有误，请对照营业执照核对');

    await fill('税号', '91350100M000100Y43');
    await user.click(screen.getByText('提交申请'));
    await screen.findByText('发票申请已提交');
    expect(requested).toMatchObject([
      { orderNo: 'ORDER1', title: '青禾建设有限公司', taxNo: '91350100M000100Y43' },
    ]);
  });

  it('shows which period is in use and which waits', async () => {
    server.answer(getMemberPeriodInfo, [
      { ...period, levelId: 12, rank: 2, status: '01', areaNames: null },
      {
        levelName: '标讯通会员',
        startTime: period.endTime,
        endTime: period.endTime + dayMs,
        levelId: 11,
        rank: 1,
        status: '02',
        areaNames: ['江苏省'],
      },
    ]);
    const { user } = openOrders();
    await user.click(await screen.findByText('服务期详情'));
    const rows = await within(await screen.findByRole('dialog')).findAllByRole('listitem');
    expect(rows.map((row) => row.textContent)).toEqual([
      '高级会员2026-03-05 至 2027-03-05全国使用中',
      '标讯通会员2027-03-05 至 2027-03-06江苏待生效',
    ]);
  });

  it('says what holds outside the provinces of a level, and what a senior one adds', async () => {
    const baseRights = { ...levels[0].rights, fullNoticesPerDay: 10, historyDays: 90 };
    server.answer(getMemberPeriodInfo, []);
    server.answer(getMemberPermission, {
      rights: levels[1].rights,
      provinces: ['江苏省'],
      baseRights,
    });
    server.answer(listSubscriptionTypes, [{ type: 'bidding', label: '招标订阅' }]);
    server.answer(getUserIsSenior, false);
    const { user } = openOrders();
    await user.click(await screen.findByText('服务期详情'));
    await screen.findByText('江苏以外：每日公告全文 10 条，历史公告 90 天');
    await screen.findByText('可建的订阅：招标订阅');
    await screen.findByText(/另有：拟在建项目查询/);
  });
});
