import { listBrandOrders, listInbox, refundOrder } from '@tw/contract';
import { hourMs } from '@tw/vocabulary';
import { startShop } from '../testing/start-shop';

async function startWithPaidOrder({ isBroken = false } = {}) {
  const shop = await startShop();
  const clerk = await shop.addUser({ staffRoles: ['finance'] });
  const { orderNo, poll } = await shop.buy('wxinNative');
  shop.goods.isBroken = isBroken;
  await shop.deliver(shop.wechat.pay(orderNo));
  return {
    shop,
    poll,
    refund: () => shop.call(refundOrder, { orderNo, reason: '重复购买' }, clerk),
    troubles: async () =>
      (await shop.call(listBrandOrders, { troubled: true }, clerk)).items.map(
        ({ trouble }) => trouble,
      ),
    alerts: async () =>
      (await shop.call(listInbox, {}, clerk)).items.map(({ title }) =>
        title.replace(`订单 ${orderNo} `, ''),
      ),
    doctor: async () => (await shop.billing.checks!.at(-1)!.run()).status,
  };
}

it("shows finance staff WeChat Pay's abnormal refund until they have settled it there", async () => {
  const { shop, poll, refund, troubles, alerts, doctor } = await startWithPaidOrder();
  await refund();
  await shop.followUpAfter(hourMs);
  expect([await troubles(), await doctor()]).toEqual([[], 'ok']);

  shop.wechat.finishRefunds('ABNORMAL');
  await shop.followUpAfter(hourMs);
  await shop.followUpAfter(hourMs);
  expect(await troubles()).toEqual([expect.stringContaining('商户平台')]);
  expect([await alerts(), await doctor()]).toEqual([['退款受阻'], 'fault']);

  shop.wechat.finishRefunds();
  await shop.followUpAfter(hourMs);
  expect([await poll(), await troubles(), await doctor()]).toEqual(['REFUNDED', [], 'ok']);
});

it('tells them of a refund that gets no answer, and of one that is closed later', async () => {
  const { shop, poll, refund, troubles, alerts } = await startWithPaidOrder();
  await refund();
  shop.wechat.faults.down = true;
  await shop.followUpAfter(hourMs);
  expect(await troubles()).toEqual([expect.stringContaining('一直没有答复')]);

  shop.wechat.faults.down = false;
  shop.wechat.finishRefunds('CLOSED');
  await shop.followUpAfter(hourMs);
  expect([await poll(), await troubles()]).toEqual(['TRADE_SUCCESS', []]);
  expect(await alerts()).toEqual(['第 1 次退款未成功', '退款受阻']);
});

it('tells them of a paid order that cannot be granted', async () => {
  const { shop, troubles, alerts } = await startWithPaidOrder({ isBroken: true });
  shop.clock.advance(hourMs);
  await shop.runJobs(['billing.follow-up']);
  expect(await alerts()).toEqual(['开通受阻']);
  shop.goods.isBroken = false;
  await shop.followUpAfter(hourMs);
  expect(await troubles()).toEqual([]);
});
