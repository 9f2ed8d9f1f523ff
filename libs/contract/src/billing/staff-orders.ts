import { z } from 'zod';
import { call } from '../core/call';
import { fen, id, page, paging } from '../core/shapes';
import { byOrderNumber, orderStatus, orderView, payType } from './order';

const finance = { access: 'staff', roles: ['finance'] } as const;

const line = (name: string) =>
  z.string().trim().min(1, `请填写${name}`).max(80, `${name}不能超过 80 个字`);

export const listBrandOrders = call({
  ...finance,
  method: 'GET',
  path: '/workbench/backend/orders',
  summary: "The brand's orders, newest first",
  input: z.object({
    ...paging,
    orderStatus: orderStatus.optional(),
    payType: payType.optional(),
    awaitingInvoice: z.boolean().optional(),
  }),
  output: page(orderView.extend({ accountId: id })),
});

export const confirmTransfer = call({
  ...finance,
  method: 'POST',
  path: '/workbench/backend/orders/{orderNo}/transfer',
  audit: 'order.confirm-transfer',
  summary: 'Records that a bank transfer has arrived, and grants the order',
  input: byOrderNumber.extend({ amountFen: fen, reference: line('银行流水号') }),
  output: orderView,
});

export const refundOrder = call({
  ...finance,
  method: 'POST',
  path: '/workbench/backend/orders/{orderNo}/refund',
  audit: 'order.refund',
  summary: 'Refunds an order, in full unless an amount is given, and takes back what it granted',
  input: byOrderNumber.extend({
    amountFen: fen.min(1, '退款金额须大于 0').optional(),
    reason: line('退款原因'),
  }),
  output: orderView,
});

export const issueInvoice = call({
  ...finance,
  method: 'POST',
  path: '/workbench/backend/orders/{orderNo}/invoice',
  audit: 'order.issue-invoice',
  summary: 'Records the number of the invoice that was issued for a request',
  input: byOrderNumber.extend({ invoiceNo: line('发票号码') }),
  output: orderView,
});
