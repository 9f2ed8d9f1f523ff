import { cancelOrder, listInbox, listOrders, payOrder } from '@tw/contract';
import { viewerWith } from '@tw/server-platform/testing';
import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import { startShop, type Shop } from '../testing/start-shop';

let shop: Shop;
beforeAll(async () => void (shop = await startShop()));
afterEach(() => {
  shop.goods.isBroken = false;
  for (const { faults } of [shop.wechat, shop.alipay])
    Object.assign(faults, { down: false, signsBadly: false });
});

async function expectGrantedOnce(orderNo: string) {
  expect(await shop.timesGranted(orderNo)).toBe(1);
  expect(await shop.ledgerOf(orderNo)).toEqual(['payment 1999', 'grant 0']);
}

async function expectNothingGranted(orderNo: string) {
  expect(await shop.timesGranted(orderNo)).toBe(0);
  expect(await shop.ledgerOf(orderNo)).toEqual([]);
}

describe.each([
  ['wxinNative', { statusCode: 204 }],
  ['alipayScan', { statusCode: 200, body: 'success' }],
] as const)('an order paid by %s', (payType, accepted) => {
  const gateway = () => shop.gatewayOf(payType);

  it('is granted on its callback, and the buyer is told', async () => {
    const { orderNo, url, poll, buyer } = await shop.buy(payType);
    expect(url).toContain(orderNo);
    expect(gateway().trades.get(orderNo)).toMatchObject({ amountFen: 1999 });
    expect(await poll()).toBe('WAIT_BUYER_PAY');
    await expectNothingGranted(orderNo);

    expect(await shop.deliver(gateway().pay(orderNo))).toMatchObject(accepted);
    await expectGrantedOnce(orderNo);
    expect(await poll()).toBe('TRADE_SUCCESS');
    expect((await shop.call(listInbox, {}, buyer)).items).toMatchObject([
      { title: '支付成功：数据导出' },
    ]);
  });

  it('is granted once when callbacks, polls and the job meet, and when one comes days late', async () => {
    const { orderNo, poll } = await shop.buy(payType);
    const notice = gateway().pay(orderNo);
    const callbacks = Array.from({ length: 8 }, () => shop.deliver(notice));
    await Promise.all([poll(), shop.followUpAfter(minuteMs), poll(), ...callbacks]);
    for (const answer of await Promise.all(callbacks)) expect(answer).toMatchObject(accepted);

    await shop.followUpAfter(3 * dayMs);
    expect(await shop.deliver(gateway().notice(orderNo))).toMatchObject(accepted);
    await expectGrantedOnce(orderNo);
  });

  it('is found by the poll when no callback comes', async () => {
    const { orderNo, poll } = await shop.buy(payType);
    gateway().pay(orderNo);
    expect(await poll()).toBe('TRADE_SUCCESS');
    await expectGrantedOnce(orderNo);
  });

  it('is found by the job with no callback and no browser, even after an outage past its expiry', async () => {
    const { orderNo } = await shop.buy(payType);
    gateway().pay(orderNo);
    gateway().faults.down = true;
    await shop.followUpAfter(2 * dayMs);
    await expectNothingGranted(orderNo);

    gateway().faults.down = false;
    await shop.followUpAfter(hourMs);
    await expectGrantedOnce(orderNo);
  });

  it('is granted although it had been replaced, and then shows among the orders', async () => {
    const { orderNo, buyer } = await shop.buy(payType);
    const next = await shop.call(payOrder, { orderNo, payType: 'bankTransfer' }, buyer);
    const listed = async () =>
      (await shop.call(listOrders, {}, buyer)).items.map((order) => order.orderNo);
    expect(await listed()).toEqual([next.orderNo]);

    await shop.deliver(gateway().pay(orderNo));
    await expectGrantedOnce(orderNo);
    await expectNothingGranted(next.orderNo);
    expect(await listed()).toEqual([next.orderNo, orderNo]);
  });

  it('is neither replaced nor cancelled once the gateway has the money', async () => {
    const { orderNo, buyer } = await shop.buy(payType);
    gateway().pay(orderNo);
    expect(await shop.call(payOrder, { orderNo, payType: 'bankTransfer' }, buyer)).toMatchObject({
      orderNo,
      orderStatus: 'TRADE_SUCCESS',
    });
    expect(await shop.reply(cancelOrder, { orderNo }, buyer)).toMatchObject({ code: '409' });
  });

  it('is not replaced by an order for other goods once the gateway has the money', async () => {
    const { orderNo, buyer } = await shop.buy(payType);
    gateway().pay(orderNo);
    const other = { kind: 'rows', choice: { count: 5 }, payType };
    expect(await shop.billing.order(viewerWith(buyer.principal), other, orderNo)).toMatchObject({
      orderNo,
      orderStatus: 'TRADE_SUCCESS',
    });
  });

  it('is granted by the next process when the first gets no further than the payment', async () => {
    const { orderNo, poll } = await shop.buy(payType);
    shop.goods.isBroken = true;
    expect(await shop.deliver(gateway().pay(orderNo))).toMatchObject(accepted);
    expect(await poll()).toBe('DELIVERING');
    expect(await shop.timesGranted(orderNo)).toBe(0);

    await (await shop.startAnother()).runJobs(['billing.deliver']);
    await expectGrantedOnce(orderNo);
  });

  it('is granted once the goods work again, though its job has given up', async () => {
    const { orderNo } = await shop.buy(payType);
    shop.goods.isBroken = true;
    await shop.deliver(gateway().pay(orderNo));
    await shop.platform.db.deleteFrom('jobs').where('name', '=', 'billing.deliver').execute();
    await shop.followUpAfter(dayMs);
    shop.goods.isBroken = false;
    await shop.followUpAfter(hourMs);
    await expectGrantedOnce(orderNo);
  });

  it("is not granted on a callback under another key, or at another brand's address", async () => {
    const { orderNo } = await shop.buy(payType);
    const genuine = gateway().pay(orderNo);
    const refused = { statusCode: 400 };
    expect(await shop.deliver(gateway().notice(orderNo, {}, { forged: true }))).toMatchObject(
      refused,
    );
    expect(await shop.deliver(genuine, 'beta')).toMatchObject(refused);
    expect(await shop.deliver({ ...genuine, body: '' })).toMatchObject(refused);
    await expectNothingGranted(orderNo);
  });

  it('is not granted on an answer that the gateway did not sign', async () => {
    const { orderNo, poll } = await shop.buy(payType);
    gateway().pay(orderNo);
    gateway().faults.signsBadly = true;
    expect(await poll()).toBe('WAIT_BUYER_PAY');
    await expectNothingGranted(orderNo);
  });

  it('says so when the gateway is down, and keeps keys out of the log', async () => {
    gateway().faults.down = true;
    await expect(shop.buy(payType)).rejects.toMatchObject({
      code: '503',
      message: expect.stringContaining('暂时不可用'),
    });
    expect(shop.logLines.at(-1)).toContain('the gateway opened no order');
    expect(shop.logLines.join()).not.toContain('PRIVATE KEY');
  });
});

describe('a callback with a valid signature', () => {
  it.each([
    ['wxinNative', { amount: { total: 1 } }],
    ['wxinNative', { amount: { total: 1999, currency: 'JPY' } }],
    ['wxinNative', { mchid: '1900000110' }],
    ['wxinNative', { appid: 'wx0000000000000002' }],
    ['wxinNative', { out_trade_no: '20260305000000000000' }],
    ['alipayScan', { total_amount: '0.01' }],
    ['alipayScan', { total_amount: '1999' }],
    ['alipayScan', { seller_id: '2088000000000002' }],
    ['alipayScan', { app_id: '2021000000000002' }],
  ] as const)('is refused from %s with %j', async (payType, changes) => {
    const { orderNo } = await shop.buy(payType);
    shop.gatewayOf(payType).pay(orderNo);
    const notice = shop.gatewayOf(payType).notice(orderNo, changes as never);
    expect(await shop.deliver(notice)).toMatchObject({ statusCode: 400 });
    await expectNothingGranted(orderNo);
  });

  it('is refused for an order that was not placed with that gateway', async () => {
    const [paid, other] = [await shop.buy('alipayScan'), await shop.buy('bankTransfer')];
    shop.alipay.pay(paid.orderNo);
    const notice = shop.alipay.notice(paid.orderNo, { out_trade_no: other.orderNo });
    expect(await shop.deliver(notice)).toMatchObject({ statusCode: 400 });
    await expectNothingGranted(other.orderNo);
  });

  it('is refused when WeChat Pay signed it over five minutes ago', async () => {
    const { orderNo } = await shop.buy('wxinNative');
    shop.wechat.pay(orderNo);
    const replayed = shop.wechat.notice(orderNo, {}, { ageSeconds: 400 });
    expect(await shop.deliver(replayed)).toMatchObject({ statusCode: 400 });
  });

  it.each([
    ['utf-8', 'application/x-www-form-urlencoded; text/html; charset=utf-8'],
    ['GBK', 'application/x-www-form-urlencoded; text/html; charset=GBK'],
    ['GBK', 'application/x-www-form-urlencoded'],
  ])('is taken from Alipay in %s, sent as %s', async (charset, contentType) => {
    const { orderNo } = await shop.buy('alipayScan');
    shop.alipay.pay(orderNo);
    const send = (forged: boolean) =>
      shop.deliver({
        ...shop.alipay.notice(orderNo, {}, { charset, forged }),
        headers: { 'content-type': contentType },
      });
    expect(await send(true)).toMatchObject({ body: 'fail' });
    expect(await send(false)).toMatchObject({ body: 'success' });
    await expectGrantedOnce(orderNo);
  });

  it('grants nothing while Alipay says unpaid, and once for SUCCESS and FINISHED together', async () => {
    const { orderNo } = await shop.buy('alipayScan');
    expect(await shop.deliver(shop.alipay.notice(orderNo))).toMatchObject({ body: 'success' });
    await expectNothingGranted(orderNo);

    const success = shop.alipay.pay(orderNo);
    await shop.deliver(shop.alipay.notice(orderNo, { trade_status: 'TRADE_FINISHED' }));
    await expectGrantedOnce(orderNo);
    await shop.deliver(success);
    await expectGrantedOnce(orderNo);
  });
});

describe('an unpaid order', () => {
  const followUpOf = async (orderNo: string) => {
    const orders = shop.platform.db.selectFrom('orders').select('followUpAt');
    return (await orders.where('orderNo', '=', orderNo).executeTakeFirstOrThrow()).followUpAt;
  };

  it('is closed at WeChat Pay when it is cancelled or expires, and then left alone', async () => {
    const [cancelled, forgotten] = [await shop.buy('wxinNative'), await shop.buy('wxinNative')];
    const states = () =>
      [cancelled, forgotten].map(({ orderNo }) => shop.wechat.trades.get(orderNo)?.state);
    await shop.call(cancelOrder, { orderNo: cancelled.orderNo }, cancelled.buyer);
    await shop.followUpAfter(minuteMs);
    expect(states()).toEqual(['closed', 'open']);

    await shop.followUpAfter(hourMs);
    expect(states()).toEqual(['closed', 'closed']);
    expect(await forgotten.poll()).toBe('TRADE_CLOSED');
    expect(await followUpOf(forgotten.orderNo)).toBeNull();
  });

  it("is watched after it is cancelled for as long as Alipay's unscanned code can be paid", async () => {
    const [paidLate, neverPaid] = [await shop.buy('alipayScan'), await shop.buy('alipayScan')];
    for (const { orderNo, buyer } of [paidLate, neverPaid])
      await shop.call(cancelOrder, { orderNo }, buyer);
    await shop.followUpAfter(50 * minuteMs);
    shop.alipay.pay(paidLate.orderNo);
    await shop.followUpAfter(hourMs);

    await expectGrantedOnce(paidLate.orderNo);
    await expectNothingGranted(neverPaid.orderNo);
    expect(await followUpOf(neverPaid.orderNo)).toBeNull();
  });
});

describe("Alipay's pages", () => {
  it.each([
    ['alipayWeb', 'FAST_INSTANT_TRADE_PAY'],
    ['alipayWap', 'QUICK_WAP_WAY'],
  ] as const)('accept the signed address of %s, in Shanghai time', async (payType, product) => {
    const { orderNo, url } = await shop.buy(payType);
    expect(await (await fetch(url!)).text()).toContain('19.99 元');

    const trade = shop.alipay.trades.get(orderNo)!;
    expect(trade).toMatchObject({
      product,
      returnUrl: 'http://127.0.0.1:8080/admin/myOrder/index',
    });
    const leftMs = Date.parse(`${trade.expiresAt.replace(' ', 'T')}+08:00`) - Date.now();
    expect(Math.round(leftMs / hourMs)).toBe(1);
  });
});
