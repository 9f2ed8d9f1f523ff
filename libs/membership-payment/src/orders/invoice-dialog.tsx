import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import { endpoint, toast } from '@tw/api';
import {
  getCompanyInfo,
  invoiceTypeLabels,
  requestInvoice,
  type InputOf,
  type OrderView,
} from '@tw/contract';
import { Particulars } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { useState } from 'react';
import { useController, useForm } from 'react-hook-form';
import { TitledDialog } from '../overlay/titled-dialog';
import { useRequestInvoice } from './order-calls';

interface Props {
  order: OrderView;
  earlier: OrderView['invoice'] | undefined;
  onClose: () => void;
}

type Request = InputOf<typeof requestInvoice>;
type Field = Exclude<keyof Request, 'orderNo' | 'type'>;

const { useQuery: useCompany } = endpoint(getCompanyInfo).query({ provides: ['Company'] });

/** A new request starts from the last one, or else from the company's name and credit code. */
export function InvoiceDialog({ earlier, ...props }: Props) {
  const { data: company, isLoading } = useCompany();
  if (isLoading) return null;
  const title = earlier?.title ?? company?.name ?? '';
  const savedCode = title === company?.name ? company.creditCode : null;
  const taxNo = earlier?.taxNo ? earlier.taxNo : (savedCode ?? '');
  return (
    <InvoiceForm
      {...props}
      initial={{
        type: 'ordinary',
        email: '',
        ...earlier,
        title,
        taxNo,
        orderNo: props.order.orderNo,
      }}
    />
  );
}

function InvoiceForm({ order, initial, onClose }: Omit<Props, 'earlier'> & { initial: Request }) {
  const [seen] = useState(order.invoice);
  const [request, { isLoading }] = useRequestInvoice();
  const { control, register, handleSubmit, formState } = useForm({
    resolver: zodResolver(requestInvoice.input),
    defaultValues: initial,
  });
  const { field: type } = useController({ control, name: 'type' });
  const isSpecial = type.value === 'special';

  const submit = handleSubmit(async (input) => {
    if ((await request({ ...input, seen })).error) return;
    toast.success('发票申请已提交');
    onClose();
  });

  function field(name: Field, label: string, hint?: string) {
    const { ref, ...input } = register(name);
    const fault = formState.errors[name]?.message;
    return (
      <TextField
        {...input}
        inputRef={ref}
        label={label}
        error={Boolean(fault)}
        helperText={fault ?? hint}
      />
    );
  }

  return (
    <TitledDialog title="申请发票" maxWidth="xs" onClose={onClose}>
      <form noValidate onSubmit={submit}>
        <DialogContent sx={{ display: 'grid', gap: 2, pt: 0 }}>
          <Particulars of={{ 开票内容: order.title, 开票金额: formatPrice(order.amountFen) }} />
          <RadioGroup row aria-label="发票类型" value={type.value} onChange={type.onChange}>
            {Object.entries(invoiceTypeLabels).map(([value, label]) => (
              <FormControlLabel key={value} value={value} label={label} control={<Radio />} />
            ))}
          </RadioGroup>
          {field('title', '发票抬头')}
          {field(
            'taxNo',
            '税号',
            isSpecial ? '18 位统一社会信用代码' : '18 位统一社会信用代码，个人可不填',
          )}
          {isSpecial && (
            <>
              {field('address', '注册地址')}
              {field('phone', '注册电话')}
              {field('bankName', '开户银行')}
              {field('bankAccount', '银行账号')}
            </>
          )}
          {field('email', '收票邮箱')}
        </DialogContent>
        <DialogActions>
          <Button color="secondary" variant="outlined" onClick={onClose}>
            取消
          </Button>
          <Button type="submit" variant="contained" loading={isLoading}>
            提交申请
          </Button>
        </DialogActions>
      </form>
    </TitledDialog>
  );
}
