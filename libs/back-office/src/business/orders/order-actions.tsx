import {
  confirmTransfer,
  invoiceTypeLabels,
  issueInvoice,
  refundOrder,
  type BrandOrder,
} from '@tw/contract';
import { FormButton } from '@tw/ui/forms';
import { formatPrice } from '@tw/vocabulary';
import { staffAction } from '../../staff-calls';
import { Facts } from '../facts';

const confirm = staffAction(confirmTransfer);
const refund = staffAction(refundOrder);
const issue = staffAction(issueInvoice);

function ConfirmTransfer({ order: { orderNo, amountFen, buyer } }: { order: BrandOrder }) {
  return (
    <FormButton
      label="确认到账"
      done="已确认到账"
      // Left blank, so that the amount is read from the bank's statement and checked against the order.
      initial={{ orderNo, amountFen: null, reference: '' }}
      fields={[
        { name: 'amountFen', label: '到账金额（元）', kind: 'yuan', required: true },
        { name: 'reference', label: '银行流水号', required: true },
      ]}
      action={confirm}
    >
      {buyer.companyName ?? buyer.phone} 应付 {formatPrice(amountFen)}
      。请照银行回单填写，确认后立即开通。
    </FormButton>
  );
}

function Refund({ order: { orderNo, amountFen, payType, invoice } }: { order: BrandOrder }) {
  return (
    <FormButton
      danger
      label="退款"
      submitLabel="确认退款"
      done="已提交退款"
      initial={{ orderNo, amountFen, reason: '' }}
      fields={[
        { name: 'amountFen', label: '退款金额（元）', kind: 'yuan', required: true },
        { name: 'reason', label: '退款原因', required: true },
      ]}
      action={refund}
    >
      每个订单只能退一次；无论退多少，它开通的权益都会收回。
      {payType === 'bankTransfer' ? '这里只作记录，款项请自行从银行退回。' : '款项原路退回。'}
      {invoice?.invoiceNo && `发票 ${invoice.invoiceNo} 已开具，须另行红冲。`}
    </FormButton>
  );
}

function IssueInvoice({ order: { orderNo, amountFen, invoice } }: { order: BrandOrder }) {
  if (!invoice || invoice.invoiceNo !== null) return null;
  return (
    <FormButton
      wide
      label="登记发票"
      done="已登记，并已通知会员"
      initial={{ orderNo, invoiceNo: '', seen: invoice }}
      fields={[
        {
          name: 'invoiceNo',
          label: '发票号码',
          hint: '在开票系统中开具并发给会员后填写',
          required: true,
        },
      ]}
      action={issue}
    >
      <Facts
        facts={{
          类型: invoiceTypeLabels[invoice.type],
          金额: formatPrice(amountFen),
          抬头: invoice.title,
          税号: invoice.taxNo,
          收票邮箱: invoice.email,
          地址和电话: `${invoice.address} ${invoice.phone}`.trim(),
          开户行和账号: `${invoice.bankName} ${invoice.bankAccount}`.trim(),
        }}
      />
    </FormButton>
  );
}

export function OrderActions({ order }: { order: BrandOrder }) {
  // A transfer can arrive after its order has closed.
  if (order.payType === 'bankTransfer' && order.paidAt === null)
    return <ConfirmTransfer order={order} />;
  if (order.orderStatus !== 'TRADE_SUCCESS' || order.amountFen === 0) return '—';
  return (
    <>
      <IssueInvoice order={order} />
      <Refund order={order} />
    </>
  );
}
