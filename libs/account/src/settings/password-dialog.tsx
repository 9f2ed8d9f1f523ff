import { endpoint, toast } from '@tw/api';
import { updatePassword } from '@tw/contract';
import { z } from 'zod';
import { CheckField } from '../forms/check-field';
import { Field, NewPasswordField } from '../forms/field';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { noProof, ProofField, proofFrom, type AccountDialogProps } from './proof-field';

const { useMutation: useUpdate } = endpoint(updatePassword).mutation({
  invalidates: ['Account', 'ApiKeys', 'BidCards'],
  quiet: true,
});

const schema = updatePassword.input
  .extend({ repeated: z.string() })
  .refine(({ newPassword, repeated }) => newPassword === repeated, {
    path: ['repeated'],
    message: '两次输入的密码不一致',
  });

export function PasswordDialog({ account, onClose }: AccountDialogProps) {
  const [update] = useUpdate();
  const form = useForm({
    schema,
    initial: { ...noProof, newPassword: '', repeated: '', endKeys: '' },
    toInput: ({ newPassword, repeated, endKeys, ...proof }) => ({
      ...proofFrom(account, proof),
      newPassword,
      repeated,
      endKeys: endKeys !== '',
    }),
    async onSubmit({ password, proofCode, newPassword, endKeys }) {
      await update({ password, proofCode, newPassword, endKeys }).unwrap();
      toast.success('密码已更新，其他设备需重新登录');
      onClose();
    },
  });

  return (
    <FormDialog title={account.hasPassword ? '修改密码' : '设置密码'} onClose={onClose}>
      <Form form={form} action="保存" onCancel={onClose}>
        <ProofField account={account} form={form} />
        <NewPasswordField label="新密码" {...form.field('newPassword')} />
        <Field
          label="再输入一次"
          type="password"
          autoComplete="new-password"
          {...form.field('repeated')}
        />
        <CheckField {...form.field('endKeys')} ticked="yes">
          同时撤销 API 密钥和日历订阅地址
        </CheckField>
      </Form>
    </FormDialog>
  );
}
