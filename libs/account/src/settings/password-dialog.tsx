import { endpoint, toast } from '@tw/api';
import { updatePassword } from '@tw/contract';
import { z } from 'zod';
import { Field, NewPasswordField } from '../forms/field';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { noProof, ProofField, proofFrom, type AccountDialogProps } from './proof-field';

const { useMutation: useUpdate } = endpoint(updatePassword).mutation({
  invalidates: ['Account'],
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
    initial: { ...noProof, newPassword: '', repeated: '' },
    toInput: ({ newPassword, repeated, ...proof }) => ({
      ...proofFrom(account, proof),
      newPassword,
      repeated,
    }),
    async onSubmit({ password, proofCode, newPassword }) {
      await update({ password, proofCode, newPassword }).unwrap();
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
      </Form>
    </FormDialog>
  );
}
