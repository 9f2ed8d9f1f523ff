import { useSend } from '@tw/api';
import { sendSignInCode, type InputOf } from '@tw/contract';
import { useState } from 'react';
import { PhoneField } from '../forms/field';
import { SmsCodeField } from '../forms/sms-code-field';
import type { FieldState, useForm } from '../forms/use-form';
import { CaptchaField, useCaptcha } from './captcha';

interface Props {
  form: Pick<ReturnType<typeof useForm>, 'attempt'> & {
    field: (name: 'phone' | 'code' | 'smsCode') => FieldState;
  };
  purpose: InputOf<typeof sendSignInCode>['purpose'];
}

/** A number, the captcha that guards the SMS, and the code that arrives. */
export function PhoneCodeFields({ form, purpose }: Props) {
  const send = useSend();
  const captcha = useCaptcha();
  const [sent, setSent] = useState(false);
  const phone = form.field('phone');
  const answer = form.field('code');
  const code = answer.value || captcha.demoAnswer;

  return (
    <>
      <PhoneField {...phone} hint={purpose === 'signIn' ? '未注册的手机号将自动注册' : undefined} />
      <CaptchaField
        captcha={captcha}
        {...answer}
        value={code}
        placeholder={sent ? '重发短信时才需再填' : undefined}
      />
      <SmsCodeField
        {...form.field('smsCode')}
        request={(onSent) =>
          form.attempt(
            sendSignInCode.input,
            { phone: phone.value, purpose, code, uuid: captcha.uuid },
            async (input) => {
              try {
                onSent(await send(sendSignInCode, input, { quiet: true }));
                setSent(true);
              } finally {
                answer.onChange('');
                void captcha.renew();
              }
            },
          )
        }
      />
    </>
  );
}
