import { abandonOrder, listOrders, payOrder } from '@tw/contract';
import { viewerWith } from '@tw/server-platform/testing';
import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import { startShop, type Shop } from '../testing/start-shop';

let shop: Shop;
beforeAll(async () => void (shop = await startShop()));

const listedFor = async (buyer) =>
  (await shop.call(listOrders, {}, buyer)).items.map(
    ({ payType, orderStatus }) => `${payType} ${orderStatus}`,
  );
const orderMore = (buyer, payType, count = 5) =>
  shop.billing.order(viewerWith(buyer.principal), { kind: 'rows', choice: { count }, payType });

it('hides an abandoned order at once, and closes its code a few minutes later', async () => {
  const { orderNo, buyer } = await shop.buy('wxinNative');
  await shop.call(abandonOrder, { orderNo }, buyer);
  expect(await listedFor(buyer)).toEqual([]);
  await shop.followUpAfter(minuteMs);
  expect(shop.wechat.trades.get(orderNo)?.state).toBe('open');
  await shop.followUpAfter(3 * minuteMs);
  expect(shop.wechat.trades.get(orderNo)?.state).toBe('closed');
});

it('grants and shows an abandoned order that is paid after all, with no callback', async () => {
  const { orderNo, buyer } = await shop.buy('alipayScan');
  await shop.call(abandonOrder, { orderNo }, buyer);
  await shop.followUpAfter(10 * minuteMs);
  shop.alipay.pay(orderNo);
  await shop.followUpAfter(10 * minuteMs);
  expect(await shop.timesGranted(orderNo)).toBe(1);
  expect(await listedFor(buyer)).toEqual(['alipayScan TRADE_SUCCESS']);
});

it('hides a code that expires, and keeps a transfer in view, abandoned or expired', async () => {
  const { orderNo, buyer } = await shop.buy('bankTransfer');
  await orderMore(buyer, 'wxinNative');
  await shop.call(abandonOrder, { orderNo }, buyer);
  await shop.followUpAfter(hourMs);
  expect(await listedFor(buyer)).toEqual(['bankTransfer WAIT_BUYER_PAY']);
  await shop.followUpAfter(15 * dayMs);
  expect(await listedFor(buyer)).toEqual(['bankTransfer TRADE_CLOSED']);
});

it("closes the account's other codes when one order is paid, and changes its stamp only then", async () => {
  const { orderNo, buyer } = await shop.buy('bankTransfer');
  const stranger = await shop.buy('wxinNative');
  const stamp = () => shop.billing.ordersStampFor(buyer.principal);
  const before = await stamp();
  const rival = await orderMore(buyer, 'wxinNative');
  expect(await stamp()).toBe(before);

  await shop.billing.finance.confirmTransfer(buyer, { orderNo, amountFen: 1999, reference: 'B1' });
  await shop.followUpAfter(minuteMs);
  expect(await stamp()).not.toBe(before);
  expect(await listedFor(buyer)).toEqual(['bankTransfer TRADE_SUCCESS']);
  expect(shop.wechat.trades.get(rival.orderNo)?.state).toBe('closed');
  expect(await stranger.poll()).toBe('WAIT_BUYER_PAY');
});

it('takes no money for goods that have come another way', async () => {
  const { orderNo, buyer } = await shop.buy(undefined, { count: 77 });
  await orderMore(buyer, 'bankTransfer', 77);
  shop.goods.needless.add(77);
  expect(await listedFor(buyer)).toEqual(['bankTransfer TRADE_CLOSED']);
  expect(await shop.reply(payOrder, { orderNo, payType: 'wxinNative' }, buyer)).toMatchObject({
    message: '这份数据导出已生成或已删除，无需付款',
  });
});
