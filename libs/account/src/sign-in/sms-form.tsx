import { smsSignInShape } from '@tw/contract';
import { useBrand } from '@tw/ui';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { useForm } from '../forms/use-form';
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
    initial: { phone: '', code: '', smsCode: '', companyName: '', termsVersion: '' },
    toInput: (values) => ({
      ...values,
      claim,
      companyName: values.companyName || undefined,
      termsVersion: Number(values.termsVersion) || undefined,
    }),
    onSubmit: (input) =>
      signIn({ ...smsSignInShape, path: smsSignInPath }, input).catch(noteRefusal),
  });

  return (
    <Form form={form} action="登录 / 注册" prominent>
      <PhoneCodeFields form={form} purpose="signIn" />
      {asksCompanyOnSignUp && (
        <Field
          label="企业名称"
          placeholder="首次登录时填写"
          autoComplete="organization"
          {...form.field('companyName')}
        />
      )}
      {question}
      <TermsConsent {...form.field('termsVersion')} />
    </Form>
  );
}
