import { Refusal } from '@tw/server-platform';
import { yuanOf } from '../gateways/yuan';

/** Staff read the message in the back office, and the operator reads `data` at the command line. */
export const financeRefusals = {
  notATransfer: () =>
    new Refusal('conflict', '这不是对公转账订单', 'it is not to be paid by bank transfer'),
  otherAmount: (priceFen: number) =>
    new Refusal(
      'badInput',
      `到账金额与订单金额 ${yuanOf(priceFen)} 元不符`,
      `its price is ¥${yuanOf(priceFen)}`,
    ),
  confirmedBefore: () =>
    new Refusal('conflict', '这个订单已确认过收款', 'its payment has been confirmed before'),
  referenceUsed: (orderNo: string) =>
    new Refusal(
      'conflict',
      `这个银行流水号已用于订单 ${orderNo}`,
      `that reference has paid for order ${orderNo}`,
    ),
  accountClosed: () =>
    new Refusal(
      'conflict',
      '下单的账号已注销，请将款项原路退回',
      'its account is closed, so send the money back at the bank',
    ),
  notRefundable: () =>
    new Refusal(
      'conflict',
      '只有已完成且未退款的订单可以退款',
      'only a completed order can be refunded, and only once',
    ),
  moreThanPaid: (paidFen: number) =>
    new Refusal(
      'badInput',
      `退款金额不能超过实付的 ${yuanOf(paidFen)} 元`,
      `only ¥${yuanOf(paidFen)} was paid`,
    ),
  byGateway: (reason: string) => new Refusal('conflict', `支付渠道拒绝了退款（${reason}）`, reason),
  requestCorrected: (corrections: string[]) =>
    new Refusal(
      'conflict',
      `会员已修改申请：${corrections.join('，')}。请核对发票，再重新打开登记`,
    ),
  noInvoiceRequest: () =>
    new Refusal('conflict', '这个订单没有待开具的发票', 'it has no open request for an invoice'),
};
