import { useSend } from '@tw/api';
import { sendCenterCode, type BaseUserInfo } from '@tw/contract';
import { maskPhone } from '@tw/ui';
import { Field } from '../forms/field';
import { SmsCodeField } from '../forms/sms-code-field';
import type { FieldState, useForm } from '../forms/use-form';

export interface AccountDialogProps {
  account: BaseUserInfo;
  onClose: () => void;
}

export const noProof = { password: '', proofCode: '' };

export const proofFrom = (
  { hasPassword }: BaseUserInfo,
  { password, proofCode }: typeof noProof,
) => (hasPassword ? { password } : { proofCode });

interface Props {
  account: BaseUserInfo;
  form: Pick<ReturnType<typeof useForm>, 'attempt'> & {
    field: (name: keyof typeof noProof) => FieldState;
  };
}

/** The password, or a code to the member's own number where they have none. */
export function ProofField({ account, form }: Props) {
  const send = useSend();
  if (account.hasPassword)
    return (
      <Field
        label="当前密码"
        type="password"
        autoComplete="current-password"
        {...form.field('password')}
      />
    );
  return (
    <SmsCodeField
      {...form.field('proofCode')}
      label={`${maskPhone(account.phone)} 收到的验证码`}
      request={(onSent) =>
        form.attempt(sendCenterCode.input, {}, () =>
          send(sendCenterCode, {}, { quiet: true }).then(onSent),
        )
      }
    />
  );
}
