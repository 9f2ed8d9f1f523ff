import type { PayType } from '@tw/contract';
import type { Platform } from '@tw/server-platform';
import { openAlipay } from './alipay/alipay';
import { gatewayNames, type Gateway, type GatewayName } from './gateway';
import { readMerchantSettings } from './merchant-settings';
import { openWechatPay } from './wechat/wechat-pay';

/** How one brand takes money. */
interface Merchant {
  /** Whether real money can be paid, as a demo's cannot. */
  takesMoney: boolean;
  payTypes: PayType[];
  gateways: Partial<Record<GatewayName, Gateway>>;
  payee: { name: string; bank: string; accountNo: string } | null;
}

const demoPayee = {
  name: '演示收款单位（请勿汇款）',
  bank: '演示银行',
  accountNo: '0000 0000 0000 0000',
};

async function openMerchant({ env, demo }: Platform, brand: string): Promise<Merchant> {
  const { wechat, alipay, transfer } = readMerchantSettings(env, brand);
  const account = transfer && {
    name: transfer.TRANSFER_PAYEE,
    bank: transfer.TRANSFER_BANK,
    accountNo: transfer.TRANSFER_ACCOUNT_NO,
  };
  const payee = account ?? (demo ? demoPayee : null);
  const offered = (payType: PayType, condition: unknown) => (condition ? [payType] : []);
  return {
    takesMoney: Boolean(wechat ?? alipay ?? transfer),
    payee,
    gateways: {
      wechat: wechat && (await openWechatPay(wechat)),
      alipay: alipay && (await openAlipay(alipay)),
    },
    payTypes: [
      ...offered('wxinNative', wechat),
      ...(alipay?.ALIPAY_MODES ?? []),
      ...offered('mock', demo),
      ...offered('bankTransfer', payee),
    ],
  };
}

export function createMerchants(platform: Platform) {
  const merchants = new Map<string, Merchant>();
  const of = (brand: string): Merchant =>
    merchants.get(brand) ?? { takesMoney: false, payTypes: [], gateways: {}, payee: null };

  return {
    of,
    /** Reads settings and keys at the start, so that a wrong one never waits for the first buyer. */
    async open() {
      for (const brand of platform.brands.ids)
        merchants.set(brand, await openMerchant(platform, brand));
    },
    /** Undefined for a mode that has no gateway. Throws where its gateway's settings are gone. */
    gatewayFor({ brand, payType }: { brand: string; payType: PayType | null }) {
      const name = payType && gatewayNames[payType];
      if (!name) return undefined;
      const gateway = of(brand).gateways[name];
      if (!gateway) throw new Error(`The ${name} gateway is not configured for ${brand}`);
      return gateway;
    },
  };
}

export type Merchants = ReturnType<typeof createMerchants>;
