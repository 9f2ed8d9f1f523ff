import { endpoint } from '@tw/api';
import { sendSignInCode, type InputOf } from '@tw/contract';
import { TextInput, type FormWith } from '@tw/ui/forms';
import { useState } from 'react';
import { phoneField } from './account-fields';
import { CaptchaField, useCaptcha } from './captcha';
import { SmsCodeField } from './sms-code-field';

const sendCode = endpoint(sendSignInCode).action();

interface Props {
  form: FormWith<'phone' | 'code' | 'smsCode'>;
  purpose: InputOf<typeof sendSignInCode>['purpose'];
}

/** A number, the captcha that guards the SMS, and the code that arrives. */
export function PhoneCodeFields({ form, purpose }: Props) {
  const captcha = useCaptcha();
  const [sent, setSent] = useState(false);
  const phone = form.bind('phone');
  const answer = form.bind('code');
  const code = answer.value || captcha.demoAnswer;

  async function request() {
    const input = { phone: phone.value ?? '', purpose, code, uuid: captcha.uuid };
    const reply = await form.attempt(sendCode, input);
    if (reply) setSent(true);
    // The server spends the captcha on any request that reaches it.
    if (sendSignInCode.input.safeParse(input).success) {
      answer.onChange('');
      void captcha.renew();
    }
    return reply;
  }

  return (
    <>
      <TextInput
        {...phoneField}
        {...phone}
        hint={purpose === 'signIn' && '未注册的手机号将自动注册'}
      />
      <CaptchaField
        captcha={captcha}
        {...answer}
        value={code}
        placeholder={sent ? '重发短信时才需再填' : undefined}
      />
      <SmsCodeField {...form.bind('smsCode')} request={request} />
    </>
  );
}
