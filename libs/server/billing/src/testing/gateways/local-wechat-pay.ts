import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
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

const mchid = '1900000109';
const appid = 'wx0000000000000001';
const serial = '5157F09EFDC096DE15EBE81A47057A72';
const publicKeyId = 'PUB_KEY_ID_0119000001090000';
const apiV3Key = 'abcdefghijklmnopqrstuvwxyz012345';
const seconds = () => Math.floor(Date.now() / 1000);

interface Refund {
  orderNo: string;
  amountFen: number;
  at: number;
  status: string;
}

function signedHeaders(body: string, signer = keys.gateway, timestamp = seconds()) {
  const nonce = randomBytes(16).toString('hex');
  return {
    'content-type': 'application/json',
    'wechatpay-timestamp': String(timestamp),
    'wechatpay-nonce': nonce,
    'wechatpay-serial': publicKeyId,
    'wechatpay-signature': signer.sign(`${timestamp}\n${nonce}\n${body}\n`),
  };
}

function isFromMerchant({ method, url, headers }: IncomingMessage, body: string) {
  const pairs = [...(headers.authorization ?? '').matchAll(/(\w+)="([^"]*)"/g)];
  const said = Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
  const message = `${method}\n${url}\n${said.timestamp}\n${said.nonce_str}\n${body}\n`;
  return (
    said.mchid === mchid &&
    said.serial_no === serial &&
    headers['wechatpay-serial'] === publicKeyId &&
    keys.merchant.signed(message, said.signature)
  );
}

function seal(resource: object) {
  const nonce = randomBytes(6).toString('hex');
  const cipher = createCipheriv('aes-256-gcm', apiV3Key, nonce).setAAD(Buffer.from('transaction'));
  const sealed = [cipher.update(JSON.stringify(resource)), cipher.final(), cipher.getAuthTag()];
  const ciphertext = Buffer.concat(sealed).toString('base64');
  return { algorithm: 'AEAD_AES_256_GCM', ciphertext, nonce, associated_data: 'transaction' };
}

const refuse = (status: number, code: string): Answer => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ code, message: '请求被拒绝' }),
});

/** WeChat Pay's API v3 for one merchant. It shares no code with the SDK, and checks every signature. */
export async function startLocalWechatPay({ folder, now = Date.now }: LocalGatewayOptions) {
  const trades = new Map<string, Trade>();
  const refunds = new Map<string, Refund>();
  const account = { isEmpty: false };

  function transaction(orderNo: string) {
    const { state, amountFen, paidAt } = trades.get(orderNo)!;
    return {
      appid,
      mchid,
      out_trade_no: orderNo,
      trade_state: { open: 'NOTPAY', closed: 'CLOSED', paid: 'SUCCESS' }[state],
      ...(paidAt && {
        transaction_id: `42${orderNo}`,
        success_time: `${shanghaiText(paidAt).replace(' ', 'T')}+08:00`,
        // As if the buyer had used a coupon.
        amount: { total: amountFen, payer_total: amountFen - 1, currency: 'CNY' },
      }),
    };
  }

  function billOf(day: string | null) {
    const row = (
      at: number,
      orderNo: string,
      state: string,
      paidFen: number,
      refundFen: number,
    ) => [
      ...[shanghaiText(at), mchid, orderNo, state, '会员, "一年"'],
      ...[paidFen, refundFen].map(yuanText),
    ];
    const rows = [
      ...[...trades].flatMap(([orderNo, { paidAt, amountFen }]) =>
        paidAt ? [row(paidAt, orderNo, 'SUCCESS', amountFen, 0)] : [],
      ),
      ...[...refunds.values()].map(({ at, orderNo, amountFen }) =>
        row(at, orderNo, 'REFUND', 0, amountFen),
      ),
    ].filter(([time]) => time!.slice(0, 10) === day);
    if (rows.length === 0) return undefined;
    return [
      '\uFEFF交易时间,商户号,商户订单号,交易状态,商品名称,订单金额,申请退款金额',
      ...rows.map((values) => values.map((value) => `\`${value}`).join(',')),
      '总交易单数',
      `\`${rows.length}\r\n`,
    ].join('\r\n');
  }

  function reply(data?: object): Answer {
    const body = data ? JSON.stringify(data) : '';
    const signer = server.faults.signsBadly ? keys.stranger : keys.gateway;
    return { status: data ? 200 : 204, headers: signedHeaders(body, signer), body };
  }

  function answer(request: IncomingMessage, raw: string): Answer {
    if (!isFromMerchant(request, raw)) return refuse(401, 'SIGN_ERROR');
    const { pathname: path, searchParams: query } = new URL(request.url!, server.origin);
    const body = raw ? JSON.parse(raw) : {};

    if (path === '/v3/pay/transactions/native') {
      if (body.appid !== appid || !(body.amount.total >= 1)) return refuse(400, 'PARAM_ERROR');
      if (trades.has(body.out_trade_no)) return refuse(403, 'OUT_TRADE_NO_USED');
      trades.set(body.out_trade_no, {
        amountFen: body.amount.total,
        notifyUrl: body.notify_url,
        expiresAt: body.time_expire,
        state: 'open',
      });
      return reply({ code_url: `weixin://wxpay/bizpayurl?pr=${body.out_trade_no}` });
    }

    const [, orderNo, closing] = /out-trade-no\/(\w+)(\/close)?$/.exec(path) ?? [];
    if (orderNo) {
      const trade = trades.get(orderNo);
      if (!trade) return refuse(404, 'ORDER_NOT_EXIST');
      if (!closing) return reply(transaction(orderNo));
      if (trade.state === 'paid') return refuse(400, 'ORDERPAID');
      trade.state = 'closed';
      return reply();
    }

    if (path === '/v3/refund/domestic/refunds') {
      const { out_trade_no: orderNo, out_refund_no: refundNo, amount } = body;
      const trade = trades.get(orderNo);
      if (trade?.state !== 'paid' || trade.amountFen !== amount.total)
        return refuse(400, 'PARAM_ERROR');
      if (account.isEmpty) return refuse(403, 'NOT_ENOUGH');
      if (!refunds.has(refundNo))
        refunds.set(refundNo, {
          orderNo,
          amountFen: amount.refund,
          at: now(),
          status: 'PROCESSING',
        });
      return reply({ status: refunds.get(refundNo)!.status });
    }

    if (path.startsWith('/v3/refund/domestic/refunds/')) {
      const refund = refunds.get(path.split('/').at(-1)!);
      return refund ? reply({ status: refund.status }) : refuse(404, 'RESOURCE_NOT_EXISTS');
    }

    if (path === '/v3/billdownload/file') return { body: billOf(query.get('token')) };
    if (path !== '/v3/bill/tradebill') return refuse(404, 'NOT_FOUND');
    const bill = billOf(query.get('bill_date'));
    if (!bill) return refuse(400, 'NO_STATEMENT_EXIST');
    return reply({
      download_url: `${server.origin}/v3/billdownload/file?token=${query.get('bill_date')}`,
      hash_type: 'SHA1',
      hash_value: createHash('sha1').update(bill).digest('hex'),
    });
  }

  const server = await listen(answer);

  /** The callback of a paid order, with any of its fields changed before it is signed. */
  function notice(orderNo: string, changes = {}, { forged = false, ageSeconds = 0 } = {}): Notice {
    const resource = seal({ ...transaction(orderNo), ...changes });
    const body = JSON.stringify({ id: orderNo, event_type: 'TRANSACTION.SUCCESS', resource });
    const signer = forged ? keys.stranger : keys.gateway;
    const headers = signedHeaders(body, signer, seconds() - ageSeconds);
    return { url: trades.get(orderNo)!.notifyUrl, headers, body };
  }

  return {
    ...server,
    trades,
    refunds,
    account,
    notice,
    /** The buyer pays. Whether the callback is then delivered is up to the test. */
    pay(orderNo: string) {
      const trade = trades.get(orderNo);
      if (trade?.state !== 'open') throw new Error(`${orderNo} cannot be paid.`);
      Object.assign(trade, { state: 'paid', paidAt: now() });
      return notice(orderNo);
    },
    finishRefunds: (status = 'SUCCESS') =>
      refunds.forEach((refund) => {
        if (refund.status !== 'SUCCESS') refund.status = status;
      }),
    env: {
      WECHAT_PAY_URL: `${server.origin}/`,
      WECHAT_PAY_MCHID: mchid,
      WECHAT_PAY_APPID: appid,
      WECHAT_PAY_SERIAL: serial,
      WECHAT_PAY_API_V3_KEY: apiV3Key,
      WECHAT_PAY_PUBLIC_KEY_ID: publicKeyId,
      WECHAT_PAY_PRIVATE_KEY_FILE: await writeKeyFile(
        folder,
        'wechat-merchant.pem',
        keys.merchant.privatePem(),
      ),
      WECHAT_PAY_PUBLIC_KEY_FILE: await writeKeyFile(
        folder,
        'wechat-public.pem',
        keys.gateway.publicPem(),
      ),
    },
  };
}
