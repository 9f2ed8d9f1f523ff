import type { IncomingMessage } from 'node:http';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import {
  keys,
  listen,
  shanghaiText,
  writeKeyFile,
  yuanText,
  type Answer,
  type LocalGatewayOptions,
  type Notice,
  type Trade,
} from './local-server';

const appId = '2021000000000001';
const sellerId = '2088000000000001';

type Fields = Record<string, string>;

interface AlipayTrade extends Trade {
  /** Until the buyer scans or logs in, Alipay knows no such trade. */
  isSeen: boolean;
  product?: string;
  returnUrl?: string;
}

const signedText = (fields: Fields) =>
  Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');

const refusal = (sub_code: string) => ({ code: '40004', msg: 'Business Failed', sub_code });
const success = (fields = {}) => ({ code: '10000', msg: 'Success', ...fields });
const bareKey = (pem: string) => pem.replace(/-----.*-----|\n/g, '');

function faultIn({ sign, ...fields }: Fields) {
  if (fields.app_id !== appId || !keys.merchant.signed(signedText(fields), sign))
    return 'isv.invalid-signature';
  const sentAt = Date.parse(`${fields.timestamp?.replace(' ', 'T')}+08:00`);
  return Math.abs(Date.now() - sentAt) < 300_000 ? undefined : 'isv.invalid-timestamp';
}

/** Alipay's gateway for one merchant. It shares no code with the SDK, and checks every signature. */
export async function startLocalAlipay({ folder, now = Date.now }: LocalGatewayOptions) {
  const trades = new Map<string, AlipayTrade>();
  const refunds = new Map<string, { orderNo: string; amountFen: number; at: number }>();
  const account = { isEmpty: false };

  function open(fields: Fields, biz: Fields, isSeen: boolean) {
    if (trades.has(biz.out_trade_no!)) return;
    trades.set(biz.out_trade_no!, {
      amountFen: Math.round(Number(biz.total_amount) * 100),
      notifyUrl: fields.notify_url!,
      returnUrl: fields.return_url,
      product: biz.product_code,
      expiresAt: biz.time_expire!,
      state: 'open',
      isSeen,
    });
  }

  function describe(orderNo: string) {
    const { state, amountFen } = trades.get(orderNo)!;
    return {
      out_trade_no: orderNo,
      trade_no: `22${orderNo}`,
      total_amount: yuanText(amountFen),
      trade_status: { open: 'WAIT_BUYER_PAY', closed: 'TRADE_CLOSED', paid: 'TRADE_SUCCESS' }[
        state
      ],
    };
  }

  function billRows(day: string | null | undefined) {
    const rows = [
      ...[...trades].flatMap(([orderNo, { paidAt, amountFen }]) =>
        paidAt ? [[`${orderNo}\t`, '交易\t', shanghaiText(paidAt), yuanText(amountFen)]] : [],
      ),
      ...[...refunds.values()].map(({ orderNo, at, amountFen }) => [
        `${orderNo}\t`,
        '退款\t',
        shanghaiText(at),
        yuanText(-amountFen),
      ]),
    ];
    return rows.filter(([, , time]) => time!.slice(0, 10) === day).map((row) => row.join(','));
  }

  function billZip(day: string | null) {
    const file = (...lines: string[]) => new Uint8Array(iconv.encode(lines.join('\r\n'), 'gbk'));
    return zipSync({
      '业务明细(汇总).csv': file('#支付宝业务汇总查询', '门店编号,交易订单总笔数'),
      '业务明细.csv': file(
        '#支付宝业务明细查询',
        '商户订单号,业务类型,完成时间,订单金额（元）',
        ...billRows(day),
        '#业务明细列表结束',
      ),
    });
  }

  function execute(fields: Fields, biz: Fields): object {
    const { out_trade_no: orderNo = '', out_request_no: refundNo = '' } = biz;
    if (fields.method === 'alipay.data.dataservice.bill.downloadurl.query')
      return billRows(biz.bill_date).length > 0
        ? success({ bill_download_url: `${server.origin}/bill?day=${biz.bill_date}` })
        : refusal('isp.bill_not_exist');
    if (fields.method === 'alipay.trade.precreate') {
      open(fields, biz, false);
      return success({ out_trade_no: orderNo, qr_code: `${server.origin}/qr/${orderNo}` });
    }

    const trade = trades.get(orderNo);
    if (!trade?.isSeen) return refusal('ACQ.TRADE_NOT_EXIST');
    switch (fields.method) {
      case 'alipay.trade.query':
        return success({
          ...describe(orderNo),
          send_pay_date: trade.paidAt && shanghaiText(trade.paidAt),
        });
      case 'alipay.trade.close':
        if (trade.state !== 'open') return refusal('ACQ.TRADE_STATUS_ERROR');
        trade.state = 'closed';
        return success();
      case 'alipay.trade.refund':
        if (refunds.has(refundNo)) return success({ fund_change: 'N' });
        if (account.isEmpty) return refusal('ACQ.SELLER_BALANCE_NOT_ENOUGH');
        refunds.set(refundNo, {
          orderNo,
          amountFen: Math.round(Number(biz.refund_amount) * 100),
          at: now(),
        });
        return success({ fund_change: 'Y' });
      case 'alipay.trade.fastpay.refund.query':
        return success(refunds.has(refundNo) ? { refund_status: 'REFUND_SUCCESS' } : {});
      default:
        return refusal('isv.invalid-method');
    }
  }

  /** The callback of a paid order, with any of its fields changed before it is signed. */
  function notice(
    orderNo: string,
    changes: Fields = {},
    { forged = false, charset = 'utf-8' } = {},
  ): Notice {
    const { notifyUrl, paidAt = now() } = trades.get(orderNo)!;
    const fields = {
      ...describe(orderNo),
      charset,
      app_id: appId,
      seller_id: sellerId,
      subject: '会员 100% + 发票',
      gmt_payment: shanghaiText(paidAt),
      ...changes,
    };
    const sign = (forged ? keys.stranger : keys.gateway).sign(
      iconv.encode(signedText(fields), charset),
    );
    const escaped = (text: string) =>
      iconv.encode(text, charset).toString('hex').replace(/../g, '%$&').replaceAll('%20', '+');
    const sent = Object.entries({ ...fields, sign, sign_type: 'RSA2' });
    return {
      url: notifyUrl,
      headers: { 'content-type': `application/x-www-form-urlencoded; charset=${charset}` },
      body: sent.map(([name, value]) => `${name}=${escaped(value)}`).join('&'),
    };
  }

  /** The buyer pays. Whether the callback is then delivered is up to the test. */
  function pay(orderNo: string) {
    const trade = trades.get(orderNo);
    if (trade?.state !== 'open') throw new Error(`${orderNo} cannot be paid.`);
    Object.assign(trade, { state: 'paid', paidAt: now(), isSeen: true });
    return notice(orderNo);
  }

  function answer(request: IncomingMessage, form: string): Answer {
    const { pathname, searchParams: query } = new URL(request.url!, server.origin);
    if (pathname === '/bill') return { body: billZip(query.get('day')) };
    if (pathname === '/pay') {
      pay(query.get('order')!);
      return { status: 302, headers: { location: trades.get(query.get('order')!)!.returnUrl! } };
    }
    if (pathname !== '/gateway.do') return { status: 404 };

    const fields = Object.fromEntries([...query, ...new URLSearchParams(form)]);
    const biz = JSON.parse(fields.biz_content ?? '{}');
    const fault = faultIn(fields);
    if (request.method === 'GET') {
      if (fault) return { status: 400, body: fault };
      open(fields, biz, true);
      return {
        headers: { 'content-type': 'text/html; charset=utf-8' },
        body: `<title>收银台</title><p>${biz.total_amount} 元</p><a href="/pay?order=${biz.out_trade_no}">确认付款</a>`,
      };
    }

    const inner = JSON.stringify(fault ? refusal(fault) : execute(fields, biz));
    const sign = (server.faults.signsBadly ? keys.stranger : keys.gateway).sign(inner);
    return {
      body: `{"${fields.method?.replaceAll('.', '_')}_response":${inner},"sign":"${sign}"}`,
    };
  }

  const server = await listen(answer);

  return {
    ...server,
    trades,
    refunds,
    account,
    notice,
    pay,
    env: {
      ALIPAY_URL: `${server.origin}/gateway.do`,
      ALIPAY_APP_ID: appId,
      ALIPAY_SELLER_ID: sellerId,
      ALIPAY_PRIVATE_KEY_FILE: await writeKeyFile(
        folder,
        'alipay-merchant.txt',
        bareKey(keys.merchant.privatePem()),
      ),
      ALIPAY_PUBLIC_KEY_FILE: await writeKeyFile(
        folder,
        'alipay-public.txt',
        bareKey(keys.gateway.publicPem()),
      ),
    },
  };
}
