import { wechatPayNotice } from '@tw/contract';
import { shanghaiIso } from '@tw/vocabulary';
import { z } from 'zod';
import type { Gateway, Payment, Refund, RefundOutcome } from '../gateway';
import type { WechatSettings } from '../merchant-settings';
import { fetchWechatBill } from './wechat-bill';
import { openWechatClient, unless, WechatError } from './wechat-client';

const tradeState = z.object({ trade_state: z.string() });

const paidTrade = z.object({
  appid: z.string(),
  mchid: z.string(),
  out_trade_no: z.string(),
  transaction_id: z.string(),
  success_time: z.iso.datetime({ offset: true }),
  // A coupon lowers `payer_total`, never `total`.
  amount: z.object({ total: z.number().int(), currency: z.literal('CNY').optional() }),
});

const refundState = z.object({ status: z.enum(['SUCCESS', 'PROCESSING', 'CLOSED', 'ABNORMAL']) });

const refundOutcomes: Record<z.output<typeof refundState>['status'], RefundOutcome> = {
  SUCCESS: { state: 'done' },
  PROCESSING: { state: 'pending' },
  ABNORMAL: {
    state: 'stuck',
    reason:
      '微信退款异常：款项未能退到付款人的卡上。请到微信支付商户平台的交易中心处理，处理后订单会自动更新。',
  },
  CLOSED: { state: 'refused', reason: 'WeChat Pay: the refund was closed' },
};

export async function openWechatPay(settings: WechatSettings): Promise<Gateway> {
  const { WECHAT_PAY_MCHID: mchid, WECHAT_PAY_APPID: appid } = settings;
  const client = await openWechatClient(settings);
  const { request } = client;
  const tradePath = (orderNo: string) => `v3/pay/transactions/out-trade-no/${orderNo}`;

  function paymentIn(reply: unknown): Payment | null {
    if (!['SUCCESS', 'REFUND'].includes(tradeState.parse(reply).trade_state)) return null;
    const trade = paidTrade.parse(reply);
    if (trade.mchid !== mchid || trade.appid !== appid)
      throw new Error('it is for another merchant or app');
    return {
      orderNo: trade.out_trade_no,
      amountFen: trade.amount.total,
      reference: trade.transaction_id,
      paidAt: Date.parse(trade.success_time),
    };
  }

  async function startRefund({ orderNo, refundNo, paidFen, amountFen }: Refund) {
    try {
      const reply = await request('POST', 'v3/refund/domestic/refunds', {
        out_trade_no: orderNo,
        out_refund_no: refundNo,
        amount: { refund: amountFen, total: paidFen, currency: 'CNY' },
      });
      return refundOutcomes[refundState.parse(reply).status];
    } catch (error) {
      if (error instanceof WechatError && [400, 403, 404].includes(error.status ?? 0))
        return { state: 'refused', reason: error.message } as const;
      throw error;
    }
  }

  return {
    name: 'wechat',
    merchant: mchid,

    async create({ orderNo, subject, amountFen, expiresAt, origin }) {
      const reply = await request('POST', 'v3/pay/transactions/native', {
        appid,
        mchid,
        description: subject,
        out_trade_no: orderNo,
        time_expire: shanghaiIso(expiresAt),
        notify_url: origin + wechatPayNotice.path,
        amount: { total: amountFen, currency: 'CNY' },
      });
      return z.object({ code_url: z.string() }).parse(reply).code_url;
    },

    query: (orderNo) =>
      request('GET', tradePath(orderNo), undefined, { params: { mchid } }).then(
        paymentIn,
        unless('ORDERNOTEXIST'),
      ),

    async close(orderNo) {
      await request('POST', `${tradePath(orderNo)}/close`, { mchid }).catch(
        unless('ORDERNOTEXIST', 'ORDERCLOSED'),
      );
      return true;
    },

    async refund(refund) {
      const begun = await request('GET', `v3/refund/domestic/refunds/${refund.refundNo}`).catch(
        unless('RESOURCENOTEXISTS'),
      );
      return begun ? refundOutcomes[refundState.parse(begun).status] : startRefund(refund);
    },

    async readNotice(body, headers) {
      const { event, resource } = await client.openNotice(body, headers);
      return event === 'TRANSACTION.SUCCESS' ? paymentIn(resource) : null;
    },

    bill: (day) => fetchWechatBill(client, day),
  };
}
