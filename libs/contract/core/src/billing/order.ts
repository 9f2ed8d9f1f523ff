import { fen, instant } from '@tw/vocabulary';
import { z } from 'zod';

export const payTypeLabels = {
  wxinNative: '微信支付',
  alipayScan: '支付宝扫码',
  alipayWeb: '支付宝网页',
  alipayWap: '支付宝',
  bankTransfer: '对公转账',
  mock: '模拟支付',
} as const;

export type PayType = keyof typeof payTypeLabels;

export const payType = z.enum(Object.keys(payTypeLabels) as PayType[], '没有这种支付方式');

export const orderStatusLabels = {
  WAIT_BUYER_PAY: '待支付',
  DELIVERING: '已支付，开通中',
  TRADE_SUCCESS: '已完成',
  TRADE_CLOSED: '已关闭',
  REFUNDING: '退款中',
  REFUNDED: '已退款',
} as const;

export type OrderStatus = keyof typeof orderStatusLabels;

export const orderStatus = z.enum(Object.keys(orderStatusLabels) as OrderStatus[]);

export const orderNumber = z.string().regex(/^[0-9A-Z]{6,32}$/, '订单号有误');

export const byOrderNumber = z.object({ orderNo: orderNumber });

const orderInvoice = z.object({
  type: z.enum(['ordinary', 'special']),
  title: z.string(),
  taxNo: z.string(),
  email: z.string(),
  address: z.string(),
  phone: z.string(),
  bankName: z.string(),
  bankAccount: z.string(),
  requestedAt: instant,
  /** Null until the invoice is issued. */
  invoiceNo: z.string().nullable(),
});

export const orderView = z.object({
  orderNo: z.string(),
  kind: z.string(),
  title: z.string(),
  description: z.string(),
  amountFen: fen,
  /** Null until the buyer has chosen. */
  payType: payType.nullable(),
  orderStatus,
  /** What the QR code holds, or the page to pay on; null once the order cannot be paid. */
  url: z.string().nullable(),
  createdAt: instant,
  expiresAt: instant,
  paidAt: instant.nullable(),
  refundFen: fen.nullable(),
  invoice: orderInvoice.nullable(),
});

export type OrderView = z.output<typeof orderView>;
