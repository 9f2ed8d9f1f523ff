import { alipayNotice, pageUrl, paths } from '@tw/contract';
import { z } from 'zod';
import type { Gateway, Payment } from '../gateway';
import type { AlipaySettings } from '../merchant-settings';
import { fenOf, yuanOf } from '../yuan';
import { fetchAlipayBill } from './alipay-bill';
import { accepted, alipayTime, describeReply, openAlipayClient } from './alipay-client';

const paidTrade = z.object({
  out_trade_no: z.string(),
  trade_no: z.string(),
  total_amount: z.string(),
});

const shanghaiTime = z.string().transform((text) => Date.parse(`${text.replace(' ', 'T')}+08:00`));

function paymentIn(trade: Record<string, unknown>, timeField: string): Payment | null {
  if (trade.trade_status !== 'TRADE_SUCCESS' && trade.trade_status !== 'TRADE_FINISHED')
    return null;
  const { out_trade_no, trade_no, total_amount } = paidTrade.parse(trade);
  return {
    orderNo: out_trade_no,
    amountFen: fenOf(total_amount),
    reference: trade_no,
    paidAt: shanghaiTime.safeParse(trade[timeField]).data || Date.now(),
  };
}

const pages = {
  alipayWeb: { method: 'alipay.trade.page.pay', product: 'FAST_INSTANT_TRADE_PAY' },
  alipayWap: { method: 'alipay.trade.wap.pay', product: 'QUICK_WAP_WAY' },
};

export async function openAlipay(settings: AlipaySettings): Promise<Gateway> {
  const client = await openAlipayClient(settings);
  const { exec } = client;

  return {
    name: 'alipay',
    merchant: settings.ALIPAY_SELLER_ID,

    async create({ orderNo, payType, subject, amountFen, expiresAt, origin }) {
      const notifyUrl = origin + alipayNotice.path;
      const trade = {
        out_trade_no: orderNo,
        total_amount: yuanOf(amountFen),
        subject: subject.replace(/[/=&]/g, ' '),
        time_expire: alipayTime(expiresAt),
      };
      if (payType === 'alipayWeb' || payType === 'alipayWap') {
        const { method, product } = pages[payType];
        const returnUrl = pageUrl({ origin }, paths.orders);
        return client.pageUrl(
          method,
          { ...trade, product_code: product },
          { notifyUrl, returnUrl },
        );
      }
      const scan = { ...trade, product_code: settings.ALIPAY_SCAN_PRODUCT };
      const reply = accepted(await exec('alipay.trade.precreate', scan, { notifyUrl }));
      return z.object({ qr_code: z.string() }).parse(reply).qr_code;
    },

    async query(orderNo) {
      const reply = await exec('alipay.trade.query', { out_trade_no: orderNo });
      const trade = accepted(reply, 'TRADE_NOT_EXIST');
      return trade && paymentIn(trade, 'send_pay_date');
    },

    // No trade exists until the buyer scans, and until then the code stays payable.
    // `trade.cancel` is no way round that: it refunds a trade that has just been paid.
    async close(orderNo) {
      const reply = await exec('alipay.trade.close', { out_trade_no: orderNo });
      return accepted(reply, 'TRADE_NOT_EXIST', 'TRADE_STATUS_ERROR') !== null;
    },

    async refund({ orderNo, refundNo, amountFen }) {
      const numbers = { out_trade_no: orderNo, out_request_no: refundNo };
      const reply = await exec('alipay.trade.refund', {
        ...numbers,
        refund_amount: yuanOf(amountFen),
      });
      if (reply.fund_change === 'Y') return { state: 'done' };

      const earlier = await exec('alipay.trade.fastpay.refund.query', numbers);
      if (accepted(earlier, 'TRADE_NOT_EXIST')?.refund_status === 'REFUND_SUCCESS')
        return { state: 'done' };
      const isRefused = reply.code === '40004' && reply.sub_code !== 'ACQ.SYSTEM_ERROR';
      return isRefused ? { state: 'refused', reason: describeReply(reply) } : { state: 'pending' };
    },

    async readNotice(body) {
      const fields = client.readNotice(body);
      if (
        fields.app_id !== settings.ALIPAY_APP_ID ||
        fields.seller_id !== settings.ALIPAY_SELLER_ID
      )
        throw new Error('it is for another merchant or app');
      return paymentIn(fields, 'gmt_payment');
    },

    bill: (day) => fetchAlipayBill(client, day),
  };
}
