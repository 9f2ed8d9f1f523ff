import { endpoint } from '@tw/api';
import { sendCenterCode, type BaseUserInfo } from '@tw/contract';
import { maskPhone } from '@tw/ui';
import { TextInput, type FormWith } from '@tw/ui/forms';
import { SmsCodeField } from '../sign-in/sms-code-field';

export const sendCode = endpoint(sendCenterCode).action();

export interface Proof {
  password?: string;
  proofCode?: string;
}

export const blankProof = ({ hasPassword }: BaseUserInfo): Proof =>
  hasPassword ? { password: '' } : { proofCode: '' };

/** The password, or a code to the member's own number where they have none. */
export const ProofField = ({
  account,
  form,
}: {
  account: BaseUserInfo;
  form: FormWith<keyof Proof>;
}) =>
  account.hasPassword ? (
    <TextInput
      label="当前密码"
      type="password"
      autoComplete="current-password"
      {...form.bind('password')}
    />
  ) : (
    <SmsCodeField
      {...form.bind('proofCode')}
      label={`${maskPhone(account.phone)} 收到的验证码`}
      request={() => form.attempt(sendCode, {})}
    />
  );
