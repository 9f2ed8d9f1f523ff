import Box from '@mui/material/Box';
import { isFailure } from '@tw/api';
import { passwordSignIn, passwordToChange, paths } from '@tw/contract';
import { TextLink } from '@tw/ui';
import { useNavigate } from 'react-router';
import { Field, PhoneField } from '../forms/field';
import { Form } from '../forms/form';
import { useForm } from '../forms/use-form';
import { TermsLink } from '../terms/terms-link';
import { CaptchaField, useCaptcha } from './captcha';
import { useSignIn } from './use-sign-in';
import { useWayBack } from './use-way-back';

export function PasswordForm() {
  const signIn = useSignIn();
  const captcha = useCaptcha();
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const form = useForm({
    schema: passwordSignIn.input,
    initial: { username: '', password: '', code: captcha.demoAnswer },
    toInput: (values) => ({ ...values, uuid: captcha.uuid }),
    onSubmit: (input): Promise<void> =>
      signIn(passwordSignIn, input).catch((error: unknown) => {
        const issued = passwordToChange.safeParse(isFailure(error) && error.data).data;
        if (issued) return navigate(`${wayBack(paths.invitation)}#${issued.ticket}`);
        form.set('code', undefined);
        void captcha.renew();
        throw error;
      }),
  });

  return (
    <>
      <Form form={form} action="登录" prominent>
        <PhoneField {...form.field('username')} />
        <Field
          label="密码"
          type="password"
          autoComplete="current-password"
          {...form.field('password')}
        />
        <CaptchaField captcha={captcha} {...form.field('code')} />
      </Form>
      <Box
        sx={{ display: 'flex', justifyContent: 'space-between', mt: 1.5, color: 'text.secondary' }}
      >
        <span>
          登录即表示同意
          <TermsLink />
        </span>
        <TextLink to={wayBack(paths.resetPassword)}>忘记密码</TextLink>
      </Box>
    </>
  );
}
