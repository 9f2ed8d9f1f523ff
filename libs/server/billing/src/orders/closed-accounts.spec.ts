import {
  cancelOrder,
  closeMyAccount,
  confirmTransfer,
  listInbox,
  requestInvoice,
} from '@tw/contract';
import { viewerWith } from '@tw/server-platform/testing';
import { hourMs } from '@tw/vocabulary';
import { startShop, type Shop } from '../testing/start-shop';

let shop: Shop;
beforeAll(async () => void (shop = await startShop()));

async function close({ userId }: { userId: number }) {
  await shop.identity.closeAccount(userId);
  await shop.runJobs();
}

const orderOf = (orderNo: string) => shop.billing.finance.find(orderNo);

it("keeps a closed account's paid orders without their contacts, and closes its unpaid ones", async () => {
  const [leaving, staying] = [await shop.buy('alipayScan'), await shop.buy('alipayScan')];
  const invoice = { title: '示例建设有限公司', taxNo: '91350100M000100Y43' };
  const contacts = { email: 'caiwu@example.com', phone: '020-00000000' };
  for (const { orderNo, buyer } of [leaving, staying]) {
    await shop.deliver(shop.alipay.pay(orderNo));
    await shop.call(requestInvoice, { orderNo, type: 'ordinary', ...invoice, ...contacts }, buyer);
  }
  const unpaid = await shop.billing.order(viewerWith(leaving.buyer.principal), {
    kind: 'rows',
    choice: { count: 5 },
    payType: 'wxinNative',
  });

  await close(leaving.buyer);
  await shop.followUpAfter(hourMs / 2);
  expect(await orderOf(leaving.orderNo)).toMatchObject({
    orderStatus: 'TRADE_SUCCESS',
    invoice: { ...invoice, email: '', phone: '' },
  });
  expect(await shop.ledgerOf(leaving.orderNo)).toEqual(['payment 1999', 'grant 0']);
  expect(shop.wechat.trades.get(unpaid.orderNo)?.state).toBe('closed');
  expect(await orderOf(staying.orderNo)).toMatchObject({ invoice: contacts });
});

it('sends back money that arrives for a closed account, as soon as the gateway lets it', async () => {
  const { orderNo, buyer } = await shop.buy('alipayScan');
  await close(buyer);
  shop.alipay.account.isEmpty = true;
  await shop.deliver(shop.alipay.pay(orderNo));
  await shop.followUpAfter(hourMs);
  expect(await shop.ledgerOf(orderNo)).toEqual(['payment 1999']);

  shop.alipay.account.isEmpty = false;
  for (let hour = 0; hour < 3; hour++) await shop.followUpAfter(hourMs);
  expect(await shop.ledgerOf(orderNo)).toEqual(['payment 1999', 'refund 1999']);
  expect([...shop.alipay.refunds.values()]).toMatchObject([{ orderNo, amountFen: 1999 }]);
  expect([await shop.timesGranted(orderNo), await shop.timesRevoked(orderNo)]).toEqual([0, 0]);
  expect((await shop.messaging.personalData(buyer.userId)).inbox).toEqual([]);
});

it('keeps a member from closing an account whose transfer is open', async () => {
  const password = 'correct horse';
  const buyer = await shop.addUser({ password });
  const { orderNo } = await shop.billing.order(viewerWith(buyer.principal), {
    kind: 'rows',
    choice: { count: 5 },
    payType: 'bankTransfer',
  });
  expect((await shop.reply(closeMyAccount, { password }, buyer)).message).toContain(orderNo);
  await shop.call(cancelOrder, { orderNo }, buyer);
  expect((await shop.reply(closeMyAccount, { password }, buyer)).code).toBe('200');
});

it("tells finance staff of a closed account's transfer, and refuses to confirm it", async () => {
  const { orderNo, buyer } = await shop.buy('bankTransfer');
  const clerk = await shop.addUser({ staffRoles: ['finance'] });
  await close(buyer);
  expect((await shop.call(listInbox, {}, clerk)).items).toMatchObject([
    { title: `订单 ${orderNo} 的账号已注销` },
  ]);
  expect(
    await shop.reply(confirmTransfer, { orderNo, amountFen: 1999, reference: 'B1' }, clerk),
  ).toMatchObject({ message: '下单的账号已注销，请将款项原路退回' });
  expect(await shop.ledgerOf(orderNo)).toEqual([]);
});

it("grants a closed sub-account's order to its main account, and tells that one", async () => {
  const main = await shop.addUser();
  const sub = await shop.addUser({ mainAccountId: main.userId });
  const { orderNo } = await shop.billing.order(viewerWith(sub.principal), {
    kind: 'rows',
    choice: { count: 5 },
    payType: 'wxinNative',
  });
  await close(sub);
  await shop.deliver(shop.wechat.pay(orderNo));
  expect(await shop.timesGranted(orderNo)).toBe(1);
  expect((await shop.call(listInbox, {}, main)).items).toMatchObject([
    { title: '支付成功：数据导出' },
  ]);
});
