import { z } from 'zod';
import { edit } from '../calls/edit';
import { isCreditCode } from '../identity/credit-code';
import { orderNumber, orderView } from './order';

export const invoiceTypeLabels = { ordinary: '增值税普通发票', special: '增值税专用发票' } as const;

const optionalLine = z.string().trim().max(100, '不能超过 100 个字').default('');

/** What the buyer's accountant needs on a special invoice to deduct the tax. */
const neededForSpecial = {
  taxNo: '税号',
  address: '注册地址',
  phone: '注册电话',
  bankName: '开户银行',
  bankAccount: '银行账号',
} as const;

export const requestInvoice = edit({
  method: 'PUT',
  path: '/workbench/api/orders/{orderNo}/invoice',
  summary: 'Asks for the invoice of a completed order, or corrects a request that is still open',
  access: 'member',
  input: z
    .object({
      orderNo: orderNumber,
      type: z.enum(['ordinary', 'special']),
      title: z.string().trim().min(1, '请填写发票抬头').max(100, '不能超过 100 个字'),
      /** Empty for a private person. */
      taxNo: optionalLine
        .transform((code) => code.replace(/\s/g, '').toUpperCase())
        .refine((code) => !code || isCreditCode(code), '税号有误，请对照营业执照核对'),
      email: z.string().trim().max(100, '邮箱过长').pipe(z.email('请填写正确的收票邮箱')),
      address: optionalLine,
      phone: optionalLine,
      bankName: optionalLine,
      bankAccount: optionalLine,
    })
    .superRefine((request, context) => {
      if (request.type !== 'special') return;
      for (const [field, label] of Object.entries(neededForSpecial))
        if (!request[field as keyof typeof neededForSpecial])
          context.addIssue({ code: 'custom', path: [field], message: `专用发票须填写${label}` });
    }),
  merges: {
    labels: { ...neededForSpecial, type: '发票类型', title: '发票抬头', email: '收票邮箱' },
  },
  output: orderView,
});
