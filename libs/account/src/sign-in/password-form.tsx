import Box from '@mui/material/Box';
import { isFailure } from '@tw/api';
import { paths, passwordSignIn, passwordToChange, type InputOf } from '@tw/contract';
import { TextLink } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import { useNavigate } from 'react-router';
import { TermsLink } from '../terms/terms-link';
import { phoneField } from './account-fields';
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
    initial: { username: '', password: '', code: null as string | null },
    toInput: (values) => ({
      ...values,
      code: values.code ?? captcha.demoAnswer,
      uuid: captcha.uuid,
    }),
    action: (input: InputOf<typeof passwordSignIn>): Promise<void> =>
      signIn(passwordSignIn, input).catch((error: unknown) => {
        const issued = passwordToChange.safeParse(isFailure(error) && error.data).data;
        if (issued) return navigate(`${wayBack(paths.invitation)}#${issued.ticket}`);
        form.set('code', null);
        void captcha.renew();
        throw error;
      }),
  });

  return (
    <>
      <Form form={form} submitLabel="登录" prominent>
        <TextInput {...phoneField} {...form.bind('username')} />
        <TextInput
          label="密码"
          type="password"
          autoComplete="current-password"
          {...form.bind('password')}
        />
        <CaptchaField captcha={captcha} {...form.bind('code')} />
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
