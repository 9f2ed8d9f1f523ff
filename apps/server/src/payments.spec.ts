import { setTimeout as sleep } from 'node:timers/promises';
import {
  getMemberPeriodInfo,
  listMemberLevels,
  orderMemberLevel,
  type PayType,
} from '@tw/contract';
import { postNotice, startLocalAlipay, startLocalWechatPay } from '@tw/server-billing/gateways';
import {
  cleanUpLater,
  createHttpClient,
  startPlatform,
  temporaryFolder,
} from '@tw/server-platform/testing';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { install } from './testing';

jest.setTimeout(120_000);

/** The gateways date every payment two days back, so that its bill is ready. */
const paidAt = Date.now() - 2 * dayMs;

async function openShop() {
  const local = { folder: await temporaryFolder(), now: () => paidAt };
  const [wechat, alipay] = [await startLocalWechatPay(local), await startLocalAlipay(local)];
  cleanUpLater(() => Promise.all([wechat.close(), alipay.close()]));
  const site = await install({
    ...wechat.env,
    ...alipay.env,
    TRANSFER_PAYEE: '示例信息科技有限公司',
    TRANSFER_BANK: '示例银行',
    TRANSFER_ACCOUNT_NO: '1234567890',
    TZ: 'America/Los_Angeles',
  });
  const member = await site.addUser('13800000001');
  const send = (call, input = {}) => createHttpClient(site.origin()).reply(call, input, member);

  async function order(payType: PayType) {
    const levels = (await send(listMemberLevels)).data.sysMemberlevelList;
    return send(orderMemberLevel, { upgradeId: levels[3]!.id, payType });
  }

  const yearsHeld = async () => (await send(getMemberPeriodInfo)).data.length;
  return { ...site, wechat, alipay, order, yearsHeld, server: await site.serve() };
}

let shop: Awaited<ReturnType<typeof openShop>>;
beforeAll(async () => void (shop = await openShop()));

it("takes payment through both SDKs far from Shanghai's time zone, and reconciles it", async () => {
  const before = await shop.yearsHeld();
  const byWechat = (await shop.order('wxinNative')).data;
  const byAlipay = (await shop.order('alipayScan')).data;
  expect((await postNotice(shop.wechat.pay(byWechat.orderNo))).status).toBe(204);
  expect(await (await postNotice(shop.alipay.pay(byAlipay.orderNo))).text()).toBe('success');
  expect(await shop.yearsHeld()).toBe(before + 2);

  const day = shanghaiDay(paidAt);
  const clean = { differences: [], billLines: expect.any(Number) };
  expect((await shop.json('reconcile', day)).merchants).toMatchObject([clean, clean]);

  shop.alipay.trades.get(byAlipay.orderNo)!.amountFen = 100;
  expect(await shop.run(['reconcile', day])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(
      `${byAlipay.orderNo} payment: amounts differ (bill ¥1.00, ledger ¥2980.00)`,
    ),
  });
});

it('refuses mock payment', async () => {
  expect(await shop.order('mock')).toMatchObject({ code: '403' });
});

it('confirms and refunds a transfer at the command line', async () => {
  const before = await shop.yearsHeld();
  const { orderNo } = (await shop.order('bankTransfer')).data;
  expect(await shop.json('orders', 'list', '--pay-type', 'bankTransfer')).toMatchObject({
    items: [{ orderNo }],
  });

  const confirm = (amount: string) =>
    shop.run(['orders', 'confirm', orderNo, '--amount', amount, '--reference', 'B1']);
  expect(await confirm('298')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('its price is ¥2980.00'),
  });
  expect(await confirm('2980')).toMatchObject({ exitCode: 0 });
  expect(await shop.yearsHeld()).toBe(before + 1);

  expect(await shop.json('orders', 'refund', orderNo, '--reason', 'bought twice')).toMatchObject({
    orderStatus: 'REFUNDED',
    refundFen: 298_000,
  });
  expect(await shop.yearsHeld()).toBe(before);
});

it('grants an order once when the server is killed between its payment and its grant', async () => {
  const before = await shop.yearsHeld();
  const { orderNo } = (await shop.order('wxinNative')).data;
  const { db } = (await startPlatform({ env: shop.env })).platform;
  const entries = async () => {
    const rows = await db
      .selectFrom('ledgerEntries')
      .select('type')
      .where('orderNo', '=', orderNo)
      .orderBy('id')
      .execute();
    return rows.map(({ type }) => type);
  };

  // With its table out of reach, the grant cannot get in before the kill.
  await db.schema.alterTable('levelGrants').renameTo('levelGrantsAway').execute();
  const notice = shop.wechat.pay(orderNo);
  await postNotice(notice);
  await shop.server.stop('SIGKILL');
  await db.schema.alterTable('levelGrantsAway').renameTo('levelGrants').execute();
  expect(await entries()).toEqual(['payment']);

  // Stands in for the wait until the dead worker's lease runs out.
  await db.updateTable('jobs').set({ runAt: 0, leasedUntil: 0 }).execute();
  shop.server = await shop.serve();
  while (!(await entries()).includes('grant')) await sleep(100);
  await postNotice(notice);

  expect(await entries()).toEqual(['payment', 'grant']);
  expect(await shop.yearsHeld()).toBe(before + 1);
});
