import { getPayStatus, type PayType } from '@tw/contract';
import {
  cleanUpLater,
  temporaryFolder,
  viewerWith,
  type StartOptions,
} from '@tw/server-platform/testing';
import { z } from 'zod';
import { startLocalAlipay, startLocalWechatPay, type Notice } from './gateways';
import { startBilling } from './start-billing';

const transferEnv = {
  TRANSFER_PAYEE: '示例信息科技有限公司',
  TRANSFER_BANK: '示例银行广州分行',
  TRANSFER_ACCOUNT_NO: '1234567890',
};

/** Billing with one thing on sale. Its grants are audit rows, so they commit as real goods do. */
async function startSeller(options: StartOptions) {
  const app = await startBilling(options);
  const { platform } = app;
  const goods = { isBroken: false, needless: new Set<number>() };

  app.billing.sell({
    kind: 'rows',
    choice: z.object({ count: z.number() }),
    quote: async (_buyer, { count }: { count: number }) => ({
      title: '数据导出',
      description: `${count} 条`,
      amountFen: count,
      item: { count },
    }),
    isDue: async ({ count }) => !goods.needless.has(count),
    async fulfil({ brand, userId, orderNo }) {
      await platform.audit.record({ brand, userId }, `granted ${orderNo}`);
      if (goods.isBroken) throw new Error('The goods fail on purpose.');
    },
    revoke: ({ brand, userId, orderNo }) =>
      platform.audit.record({ brand, userId }, `revoked ${orderNo}`),
  });

  const audited = (action: string) =>
    platform.db.selectFrom('auditEntries').selectAll().where('action', '=', action).execute();

  return {
    ...app,
    goods,
    audited,
    timesGranted: async (orderNo: string) => (await audited(`granted ${orderNo}`)).length,
    timesRevoked: async (orderNo: string) => (await audited(`revoked ${orderNo}`)).length,
    ledgerOf: async (orderNo: string) =>
      (await app.billing.finance.find(orderNo))!.ledger.map(
        ({ type, amountFen }) => `${type} ${amountFen}`,
      ),

    /** A new buyer's order, at a fen a row. */
    async buy(payType?: PayType, { count = 1999, brand = 'alpha' } = {}) {
      const buyer = await app.addUser({ brand });
      const request = { kind: 'rows', choice: { count }, payType };
      const order = await app.billing.order(viewerWith(buyer.principal), request);
      const { orderNo } = order;
      const poll = async () => (await app.call(getPayStatus, { orderNo }, buyer)).orderStatus;
      return { ...order, buyer, poll };
    },

    deliver: ({ url, headers, body }: Notice, brand = 'alpha') =>
      app.api(brand).inject({ method: 'POST', url: new URL(url).pathname, headers, payload: body }),

    async followUpAfter(ms: number) {
      app.clock.advance(ms);
      await app.runJobs(['billing.follow-up', 'billing.deliver']);
    },
  };
}

/** A seller with both local gateways and a bank account. */
export async function startShop(options: StartOptions = {}) {
  const local = { folder: await temporaryFolder(), now: (): number => seller.clock.now() };
  const wechat = await startLocalWechatPay(local);
  const alipay = await startLocalAlipay(local);
  cleanUpLater(() => Promise.all([wechat.close(), alipay.close()]));
  const env = { ...wechat.env, ...alipay.env, ...transferEnv, ...options.env };
  const seller = await startSeller({ ...options, env });

  return {
    ...seller,
    wechat,
    alipay,
    gatewayOf: (payType: PayType) => (payType === 'wxinNative' ? wechat : alipay),
    /** Another process on the same store. */
    startAnother: () =>
      startSeller({ env: seller.env, now: new Date(seller.clock.now()).toISOString() }),
  };
}

export type Shop = Awaited<ReturnType<typeof startShop>>;
