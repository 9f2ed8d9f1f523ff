import { day, fen, id, optionalLine, page, paging, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { forFinance } from '../calls/roles';
import { byOrderNumber, orderStatus, orderView, payType } from './order';

const line = (name: string) => requiredLine(name, 80);

const brandOrder = orderView.extend({
  accountId: id,
  /** Why a paid order will not move on until finance staff act. */
  trouble: z.string().nullable(),
  buyer: z.object({ phone: z.string(), companyName: z.string().nullable() }),
});
export type BrandOrder = z.output<typeof brandOrder>;

export const listBrandOrders = call({
  ...forFinance,
  method: 'GET',
  path: '/workbench/backend/orders',
  summary: "The brand's orders, newest first",
  input: z.object({
    ...paging,
    /** A buyer's phone number, or a part of an order's number. */
    search: optionalLine('查找内容', 100).optional(),
    orderStatus: orderStatus.optional(),
    payType: payType.optional(),
    awaitingInvoice: z.boolean().optional(),
    troubled: z.boolean().optional(),
  }),
  output: page(brandOrder),
});

export const confirmTransfer = call({
  ...forFinance,
  method: 'POST',
  path: '/workbench/backend/orders/{orderNo}/transfer',
  audit: 'order.confirm-transfer',
  summary: 'Records that a bank transfer has arrived, and grants the order',
  input: byOrderNumber.extend({
    amountFen: z.number('请填写到账金额').pipe(fen),
    reference: line('银行流水号'),
  }),
  output: orderView,
});

export const refundOrder = call({
  ...forFinance,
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
  ...forFinance,
  method: 'POST',
  path: '/workbench/backend/orders/{orderNo}/invoice',
  audit: 'order.issue-invoice',
  summary: 'Records the number of the invoice that was issued for a request',
  input: byOrderNumber.extend({
    invoiceNo: line('发票号码'),
    /** The request from which the invoice was made out. If it has been corrected since, the call is refused. */
    seen: orderView.shape.invoice.optional(),
  }),
  output: orderView,
});

const billDifference = z.object({
  orderNo: z.string(),
  type: z.enum(['payment', 'refund']),
  problem: z.enum([
    'not in the ledger',
    'not in the bill',
    'amounts differ',
    'paid but not granted',
  ]),
  billFen: fen.nullable(),
  ledgerFen: fen.nullable(),
});
export type BillDifference = z.output<typeof billDifference>;

const merchantAccount = z.object({ gateway: z.enum(['wechat', 'alipay']), merchant: z.string() });

export const getReconciliation = call({
  ...forFinance,
  method: 'GET',
  path: '/workbench/backend/reconciliation',
  summary: "Compares a past day of the ledger with the bill of each of the brand's gateways",
  input: z.object({ day }),
  output: z.array(
    z.union([
      merchantAccount.extend({ failure: z.string() }),
      merchantAccount.extend({
        paidFen: fen,
        refundedFen: fen,
        differences: z.array(billDifference),
      }),
    ]),
  ),
});
