import { smsSignInShape } from '@tw/contract';
import { useBrand } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import type { z } from 'zod';
import { TermsConsent } from '../terms/terms-consent';
import { useNumberClaim } from './number-claim';
import { PhoneCodeFields } from './phone-code-fields';
import { useSignIn } from './use-sign-in';

export default function SmsForm() {
  const { smsSignInPath, asksCompanyOnSignUp } = useBrand();
  const signIn = useSignIn();
  const { claim, question, noteRefusal } = useNumberClaim();
  const form = useForm({
    schema: smsSignInShape.input,
    initial: { phone: '', code: '', smsCode: '', companyName: '', termsVersion: 0 },
    toInput: (values) => ({
      ...values,
      claim,
      companyName: values.companyName || undefined,
      termsVersion: values.termsVersion || undefined,
    }),
    action: (input: z.input<typeof smsSignInShape.input>) =>
      signIn({ ...smsSignInShape, path: smsSignInPath }, input).catch(noteRefusal),
  });

  return (
    <Form form={form} submitLabel="登录 / 注册" prominent>
      <PhoneCodeFields form={form} purpose="signIn" />
      {asksCompanyOnSignUp && (
        <TextInput
          label="企业名称"
          placeholder="首次登录时填写"
          autoComplete="organization"
          {...form.bind('companyName')}
        />
      )}
      {question}
      <TermsConsent {...form.bind('termsVersion')} />
    </Form>
  );
}
