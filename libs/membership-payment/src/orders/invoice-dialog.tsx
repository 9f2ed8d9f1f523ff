import { endpoint } from '@tw/api';
import { getCompanyInfo, invoiceTypeLabels, requestInvoice, type OrderView } from '@tw/contract';
import { Particulars } from '@tw/ui';
import { FormDialog } from '@tw/ui/forms';
import { formatPrice } from '@tw/vocabulary';

interface Props {
  order: OrderView;
  earlier: OrderView['invoice'] | undefined;
  onClose: () => void;
}

const { useQuery: useCompany } = endpoint(getCompanyInfo).query({ provides: ['Company'] });
const request = endpoint(requestInvoice).action(['Orders']);

const specialFields = [
  { name: 'address', label: '注册地址' },
  { name: 'phone', label: '注册电话' },
  { name: 'bankName', label: '开户银行' },
  { name: 'bankAccount', label: '银行账号' },
] as const;

/** A new request starts from the last one, or else from the company's name and credit code. */
export function InvoiceDialog({ order, earlier, onClose }: Props) {
  const { data: company, isLoading } = useCompany();
  if (isLoading) return null;
  const title = earlier?.title ?? company?.name ?? '';
  const savedCode = title === company?.name ? company.creditCode : null;
  const taxNo = earlier?.taxNo ? earlier.taxNo : (savedCode ?? '');
  return (
    <FormDialog
      title="申请发票"
      submitLabel="提交申请"
      done="发票申请已提交"
      action={request}
      initial={{
        type: 'ordinary' as const,
        email: '',
        ...earlier,
        title,
        taxNo,
        orderNo: order.orderNo,
      }}
      record={order.invoice}
      fields={({ type }) => [
        { name: 'type', label: '发票类型', kind: 'radio', choices: invoiceTypeLabels },
        { name: 'title', label: '发票抬头' },
        {
          name: 'taxNo',
          label: '税号',
          hint: `18 位统一社会信用代码${type === 'special' ? '' : '，个人可不填'}`,
        },
        ...(type === 'special' ? specialFields : []),
        { name: 'email', label: '收票邮箱' },
      ]}
      onClose={onClose}
    >
      <Particulars of={{ 开票内容: order.title, 开票金额: formatPrice(order.amountFen) }} />
    </FormDialog>
  );
}
