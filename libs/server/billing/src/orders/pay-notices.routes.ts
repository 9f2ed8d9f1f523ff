import { alipayNotice, wechatPayNotice } from '@tw/contract';
import { messageOf, RawReply, route } from '@tw/server-platform';
import { gatewayNames, type GatewayName } from '../gateways/gateway';
import type { Books } from './books';
import type { Payments } from './payments';

const json = { 'content-type': 'application/json' };
const text = { 'content-type': 'text/plain' };

/** Any answer but `accepted` makes the gateway send the callback again. */
const dialects = [
  {
    name: 'wechat',
    call: wechatPayNotice,
    accepted: new RawReply('', {}, 204),
    refused: new RawReply(JSON.stringify({ code: 'FAIL', message: '失败' }), json, 400),
  },
  {
    name: 'alipay',
    call: alipayNotice,
    accepted: new RawReply('success', text),
    refused: new RawReply('fail', text, 400),
  },
] as const;

export function payNoticeRoutes({ platform, merchants, orders }: Books, payments: Payments) {
  async function assertPlacedThere(orderNo: string, brand: string, name: GatewayName) {
    const order = await orders.find(orderNo);
    if (order?.brand !== brand || !order.payType || gatewayNames[order.payType] !== name)
      throw new Error(`this brand placed no order ${orderNo} with this gateway`);
  }

  return dialects.map(({ name, call, accepted, refused }) =>
    route(call, async ({ brand, bytes, client }) => {
      try {
        const gateway = merchants.of(brand.id).gateways[name];
        if (!gateway) throw new Error('the gateway is not configured');
        const payment = await gateway.readNotice(bytes, client.headers);
        if (payment) {
          await assertPlacedThere(payment.orderNo, brand.id, name);
          await payments.receive(payment);
        }
        return accepted;
      } catch (error) {
        const about = { gateway: name, brand: brand.id, cause: messageOf(error) };
        platform.log.warn(about, 'a payment callback was refused');
        return refused;
      }
    }),
  );
}
