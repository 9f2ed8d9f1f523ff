import {
  cancelOrder,
  confirmTransfer,
  getPayOptions,
  getPayStatus,
  getReconciliation,
  issueInvoice,
  listBrandOrders,
  listOrders,
  payOrder,
  refundOrder,
  requestInvoice,
  type PayType,
} from '@tw/contract';
import { viewerWith } from '@tw/server-platform/testing';
import { dayMs, hourMs, shanghaiDay } from '@tw/vocabulary';
import { startBilling } from '../testing';
import { startShop, type Shop } from '../testing/start-shop';

let shop: Shop;
let clerk: Awaited<ReturnType<Shop['addUser']>>;
beforeAll(async () => {
  shop = await startShop();
  clerk = await shop.addUser({ staffRoles: ['finance'] });
});

async function paidOrder(payType: PayType, options?: Parameters<Shop['buy']>[1]) {
  const order = await shop.buy(payType, options);
  await shop.deliver(shop.gatewayOf(payType).pay(order.orderNo), options?.brand);
  return order;
}

const refund = (orderNo: string, amountFen?: number) =>
  shop.reply(refundOrder, { orderNo, amountFen, reason: '重复购买' }, clerk);

describe('pay modes', () => {
  const offered = async (app: Pick<Shop, 'call' | 'addUser'>, brand = 'alpha') =>
    (await app.call(getPayOptions, {}, await app.addUser({ brand }))).payTypes;

  it('offers none that is not configured, and lets a brand differ', async () => {
    expect(await offered(await startBilling())).toEqual([]);
    const app = await startBilling({ env: { ...shop.alipay.env, BETA_ALIPAY_MODES: 'alipayWeb' } });
    expect(await offered(app)).toEqual(['alipayScan', 'alipayWeb', 'alipayWap']);
    expect(await offered(app, 'beta')).toEqual(['alipayWeb']);
  });

  it('names a missing setting or an unreadable key at the start', async () => {
    await expect(startBilling({ env: { TRANSFER_PAYEE: '示例公司' } })).rejects.toThrow(
      'TRANSFER_BANK: must be set too',
    );
    const env = {
      ...shop.alipay.env,
      ALIPAY_PRIVATE_KEY_FILE: shop.alipay.env.ALIPAY_PUBLIC_KEY_FILE,
    };
    await expect(startBilling({ env })).rejects.toThrow(/private key in .*alipay-public.txt/);
  });

  it('refuses mock payment outside a demo', async () => {
    const { orderNo, buyer } = await shop.buy();
    expect(await offered(shop)).not.toContain('mock');
    expect(await shop.reply(payOrder, { orderNo, payType: 'mock' }, buyer)).toMatchObject({
      code: '403',
    });
    expect((await shop.call(listOrders, {}, buyer)).items).toMatchObject([
      { orderStatus: 'WAIT_BUYER_PAY' },
    ]);
  });

  it('takes mock payment in a demo, whose orders can be erased', async () => {
    const demo = await startShop({ demo: true });
    expect(await demo.buy('mock')).toMatchObject({ orderStatus: 'TRADE_SUCCESS' });
    await demo.billing.eraseDemoOrders();
    for (const table of ['orders', 'ledgerEntries'] as const)
      expect(await demo.platform.db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});

describe('orders', () => {
  it('gives a waiting order back rather than opening its twin', async () => {
    const { orderNo, buyer } = await shop.buy('wxinNative');
    const again = () => shop.call(payOrder, { orderNo, payType: 'wxinNative' }, buyer);
    expect(await again()).toMatchObject({ orderNo, orderStatus: 'WAIT_BUYER_PAY' });
    shop.clock.advance(hourMs);
    expect(await shop.call(getPayStatus, { orderNo }, buyer)).toMatchObject({
      orderStatus: 'TRADE_CLOSED',
      url: null,
    });
    expect((await again()).orderNo).not.toBe(orderNo);
  });

  it("shows a sub-account's orders to its main account, and to nobody else", async () => {
    const main = await shop.addUser();
    const [sub, sibling] = [
      await shop.addUser({ mainAccountId: main.userId }),
      await shop.addUser({ mainAccountId: main.userId }),
    ];
    const { orderNo } = await shop.billing.order(viewerWith(sub.principal), {
      kind: 'rows',
      choice: { count: 5 },
    });
    expect((await shop.call(listOrders, {}, main)).total).toBe(1);
    for (const other of [sibling, await shop.addUser()]) {
      expect((await shop.call(listOrders, {}, other)).total).toBe(0);
      for (const call of [getPayStatus, cancelOrder])
        expect(await shop.reply(call, { orderNo }, other)).toMatchObject({ code: '404' });
    }
  });
});

describe('a bank transfer', () => {
  it("is confirmed once, for the exact amount, by the brand's finance staff, even when late", async () => {
    const { orderNo, buyer, poll } = await shop.buy('bankTransfer');
    const transfer = { orderNo, amountFen: 1999, reference: 'B20260305-1' };
    await shop.followUpAfter(16 * dayMs);
    expect(await poll()).toBe('TRADE_CLOSED');

    const others = [
      buyer,
      await shop.addUser({ staffRoles: ['support'] }),
      await shop.addUser({ staffRoles: ['finance'], brand: 'beta' }),
    ];
    const refusals = await Promise.all(
      others.map((other) => shop.reply(confirmTransfer, transfer, other)),
    );
    expect(refusals.map(({ code }) => code)).toEqual(['403', '403', '404']);
    expect(
      await shop.reply(confirmTransfer, { ...transfer, amountFen: 1900 }, clerk),
    ).toMatchObject({ message: '到账金额与订单金额 19.99 元不符' });

    const twice = await Promise.all([1, 2].map(() => shop.reply(confirmTransfer, transfer, clerk)));
    expect(twice.map(({ code }) => code).sort()).toEqual(['200', '409']);
    expect(await shop.timesGranted(orderNo)).toBe(1);
    expect(await shop.audited('order.confirm-transfer')).toMatchObject([{ actorId: clerk.userId }]);
  });

  it('pays for one order only, however its reference is typed', async () => {
    const twins = [await shop.buy('bankTransfer'), await shop.buy('bankTransfer')];
    const replies = await Promise.all(
      twins.map(({ orderNo }, at) =>
        shop.reply(
          confirmTransfer,
          { orderNo, amountFen: 1999, reference: ['B2', 'b ２'][at] },
          clerk,
        ),
      ),
    );
    expect(replies.map(({ code }) => code).sort()).toEqual(['200', '409']);
    const granted = await Promise.all(twins.map(({ orderNo }) => shop.timesGranted(orderNo)));
    expect(granted.sort()).toEqual([0, 1]);
  });

  it('stays open when the buyer looks at another mode', async () => {
    const { orderNo, buyer, poll } = await shop.buy('bankTransfer');
    await shop.call(payOrder, { orderNo, payType: 'wxinNative' }, buyer);
    expect(await poll()).toBe('WAIT_BUYER_PAY');
  });

  it("cannot stand in for a gateway's payment", async () => {
    const { orderNo } = await shop.buy('wxinNative');
    expect(
      await shop.reply(confirmTransfer, { orderNo, amountFen: 1999, reference: 'B1' }, clerk),
    ).toMatchObject({ code: '409' });
  });
});

describe('a refund', () => {
  it('takes the goods back only when WeChat Pay has sent the money', async () => {
    const { orderNo, poll } = await paidOrder('wxinNative');
    expect((await refund(orderNo)).data).toMatchObject({ orderStatus: 'REFUNDING' });
    await shop.followUpAfter(hourMs);
    expect(await shop.timesRevoked(orderNo)).toBe(0);

    shop.wechat.finishRefunds();
    await shop.followUpAfter(hourMs);
    await shop.deliver(shop.wechat.notice(orderNo));
    expect(await poll()).toBe('REFUNDED');
    expect(await shop.ledgerOf(orderNo)).toEqual([
      'payment 1999',
      'grant 0',
      'refund 1999',
      'revocation 0',
    ]);
    expect([await shop.timesGranted(orderNo), await shop.timesRevoked(orderNo)]).toEqual([1, 1]);
  });

  describe.each(['wxinNative', 'alipayScan'] as const)('through %s', (payType) => {
    const paidOut = (orderNo: string) =>
      [...shop.gatewayOf(payType).refunds.values()]
        .filter((made) => made.orderNo === orderNo)
        .map(({ amountFen }) => amountFen);

    it('pays out once when it is asked for twice and the answer is lost', async () => {
      const { orderNo, poll } = await paidOrder(payType);
      const { faults } = shop.gatewayOf(payType);
      faults.losesReplies = true;
      const twice = await Promise.all([refund(orderNo, 500), refund(orderNo, 500)]);
      faults.losesReplies = false;
      expect(twice.map(({ code }) => code).sort()).toEqual(['200', '409']);

      shop.wechat.finishRefunds();
      await shop.followUpAfter(hourMs);
      expect(await poll()).toBe('REFUNDED');
      expect(paidOut(orderNo)).toEqual([500]);
    });

    it('leaves the order whole when the gateway refuses, and can be tried again', async () => {
      const { orderNo, poll } = await paidOrder(payType);
      const { account } = shop.gatewayOf(payType);
      account.isEmpty = true;
      expect((await refund(orderNo)).message).toContain('NOT_ENOUGH');
      account.isEmpty = false;
      expect(await poll()).toBe('TRADE_SUCCESS');
      expect(await refund(orderNo)).toMatchObject({ code: '200' });
      expect(paidOut(orderNo)).toEqual([1999]);
    });
  });

  it('is refused for an unpaid order, and for more than was paid', async () => {
    expect(await refund((await shop.buy('alipayScan')).orderNo)).toMatchObject({ code: '409' });
    expect(await refund((await paidOrder('alipayScan')).orderNo, 2000)).toMatchObject({
      code: '400',
    });
  });
});

describe('an invoice', () => {
  const details = {
    type: 'ordinary',
    title: '示例建设有限公司',
    taxNo: '91350100m000100y43',
    email: 'caiwu@example.com',
  } as const;

  it('can be asked for and corrected until staff issue it', async () => {
    const { orderNo, buyer } = await paidOrder('alipayScan');
    const awaiting = async () =>
      (await shop.call(listBrandOrders, { awaitingInvoice: true }, clerk)).items;
    await shop.call(requestInvoice, { ...details, orderNo, title: '写错了' }, buyer);
    const [{ invoice: seen }] = await awaiting();
    await shop.call(requestInvoice, { ...details, orderNo }, buyer);
    expect(await awaiting()).toMatchObject([
      { orderNo, invoice: { title: details.title, taxNo: '91350100M000100Y43' } },
    ]);

    const issued = { orderNo, invoiceNo: '26442000000000000001' };
    expect(await shop.reply(issueInvoice, { ...issued, seen }, clerk)).toMatchObject({
      code: '409',
      message: expect.stringContaining('：发票抬头改为“示例建设有限公司”。'),
    });
    await shop.call(issueInvoice, { ...issued, seen: (await awaiting())[0].invoice }, clerk);
    expect(await awaiting()).toEqual([]);
    expect(await shop.reply(requestInvoice, { ...details, orderNo }, buyer)).toMatchObject({
      code: '409',
    });
  });

  it.each([
    [{}, '只有已完成的订单可以申请发票'],
    [{ taxNo: '91350100M000100Y44' }, '税号有误，请对照营业执照核对'],
    [{ type: 'special' }, '专用发票须填写注册地址'],
  ] as const)('is refused for an unpaid order with %j', async (changes, message) => {
    const { orderNo, buyer } = await shop.buy('bankTransfer');
    expect(
      await shop.reply(requestInvoice, { ...details, ...changes, orderNo }, buyer),
    ).toMatchObject({ message });
  });
});

describe('the ledger', () => {
  it('cannot be changed or shortened, even in SQL', async () => {
    const { orderNo } = await paidOrder('alipayScan');
    const { db } = shop.platform;
    const refused = { message: expect.stringContaining('append-only') };
    await expect(
      db.updateTable('ledgerEntries').set({ amountFen: 1 }).execute(),
    ).rejects.toMatchObject(refused);
    await expect(db.deleteFrom('ledgerEntries').execute()).rejects.toMatchObject(refused);
    expect(await shop.ledgerOf(orderNo)).toEqual(['payment 1999', 'grant 0']);
  });

  it("agrees with both bills for a clean day, by the gateway's midnight, across brands", async () => {
    shop.clock.set('2026-06-01T23:59:58+08:00');
    await paidOrder('wxinNative', { brand: 'beta' });
    await refund((await paidOrder('alipayScan', { count: 39_900 })).orderNo, 900);
    const { orderNo } = await shop.buy('wxinNative');
    const notice = shop.wechat.pay(orderNo);
    await expect(shop.billing.reconcile('2026-06-01')).rejects.toThrow('还没有结束');
    shop.clock.advance(2 * dayMs);
    await shop.deliver(notice);

    expect(await shop.billing.reconcile('2026-06-01')).toMatchObject([
      { gateway: 'wechat', brands: ['alpha', 'beta'], paidFen: 3998, differences: [] },
      { gateway: 'alipay', paidFen: 39_900, refundedFen: 900, differences: [] },
    ]);
    const ofBrand = await shop.call(getReconciliation, { day: '2026-06-01' }, clerk);
    expect(ofBrand).toMatchObject([{ paidFen: 3998 }, { paidFen: 39_900, differences: [] }]);
    const empty = { billLines: 0, differences: [] };
    expect(await shop.billing.reconcile('2026-06-02')).toMatchObject([empty, empty]);
  });

  it.each([
    ['wxinNative', 0],
    ['alipayScan', 1],
  ] as const)('lists each difference from the bill of %s', async (payType, at) => {
    shop.clock.advance(dayMs);
    const day = shanghaiDay(shop.clock.now());
    const gateway = shop.gatewayOf(payType);
    const [unheard, dearer, unbilled] = [
      await shop.buy(payType),
      await paidOrder(payType),
      await paidOrder(payType),
    ];
    gateway.pay(unheard.orderNo);
    gateway.trades.get(dearer.orderNo)!.amountFen = 2999;
    gateway.trades.delete(unbilled.orderNo);
    shop.goods.isBroken = true;
    const ungranted = await paidOrder(payType);
    shop.goods.isBroken = false;
    shop.clock.advance(dayMs);

    expect((await shop.billing.reconcile(day))[at]).toMatchObject({
      differences: [
        { orderNo: unheard.orderNo, problem: 'not in the ledger', billFen: 1999, ledgerFen: null },
        { orderNo: dearer.orderNo, problem: 'amounts differ', billFen: 2999, ledgerFen: 1999 },
        { orderNo: unbilled.orderNo, problem: 'not in the bill' },
        { orderNo: ungranted.orderNo, problem: 'paid but not granted' },
      ],
    });
  });

  it('reports a bill that cannot be had, and still checks the other', async () => {
    shop.wechat.faults.down = true;
    expect(await shop.billing.reconcile('2026-06-01')).toMatchObject([
      { failure: expect.stringContaining('WeChat Pay') },
      { differences: [] },
    ]);
  });
});
