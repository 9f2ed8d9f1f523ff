import type { IncomingHttpHeaders } from 'node:http';
import type { PayType } from '@tw/contract';

interface Charge {
  orderNo: string;
  payType: PayType;
  subject: string;
  amountFen: number;
  expiresAt: number;
  /** Where the brand is reached, for the callback and the buyer's way back. */
  origin: string;
}

export interface Payment {
  orderNo: string;
  amountFen: number;
  /** The gateway's or the bank's own number. */
  reference: string;
  paidAt: number;
}

export interface Refund {
  orderNo: string;
  /** The same on every retry, so that the gateway pays out once. */
  refundNo: string;
  paidFen: number;
  amountFen: number;
}

/** A `stuck` refund goes no further until the merchant acts, and its reason tells staff how. */
export type RefundOutcome =
  | { state: 'done' | 'pending' }
  | { state: 'stuck'; reason: string }
  | { state: 'refused'; reason: string };

export interface BillLine {
  orderNo: string;
  type: 'payment' | 'refund';
  amountFen: number;
}

export type GatewayName = 'wechat' | 'alipay';

/** Every method throws where the gateway cannot be reached or its answer cannot be trusted. */
export interface Gateway {
  name: GatewayName;
  /** Brands with the same merchant share one bill. */
  merchant: string;
  /** What the QR code holds, or the page to pay on. */
  create(charge: Charge): Promise<string>;
  query(orderNo: string): Promise<Payment | null>;
  /** True once the order can no longer be paid. */
  close(orderNo: string): Promise<boolean>;
  refund(refund: Refund): Promise<RefundOutcome>;
  /** The payment that a callback proves; null for one that is about something else. */
  readNotice(body: Buffer, headers: IncomingHttpHeaders): Promise<Payment | null>;
  bill(day: string): Promise<BillLine[]>;
}

export const gatewayNames: Partial<Record<PayType, GatewayName>> = {
  wxinNative: 'wechat',
  alipayScan: 'alipay',
  alipayWeb: 'alipay',
  alipayWap: 'alipay',
};

export const gatewayTimeoutMs = 8000;
