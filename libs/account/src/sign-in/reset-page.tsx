import { endpoint } from '@tw/api';
import { paths, resetPassword } from '@tw/contract';
import { QueryState, useBrand } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import { useNavigate } from 'react-router';
import { newPasswordField } from './account-fields';
import { BackToSignIn } from './back-to-sign-in';
import { Entrance } from './entrance';
import { PhoneCodeFields } from './phone-code-fields';
import { useSignInOptions } from './use-sign-in';
import { useWayBack } from './use-way-back';

const reset = endpoint(resetPassword).action();

function ResetForm() {
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const form = useForm({
    action: reset,
    initial: { phone: '', code: '', smsCode: '', password: '' },
    done: '密码已重置，请用新密码登录',
    onDone: () => navigate(wayBack(paths.signIn)),
  });

  return (
    <Form form={form} submitLabel="重置密码" prominent>
      <PhoneCodeFields form={form} purpose="reset" />
      <TextInput {...newPasswordField} {...form.bind('password')} />
      <div>重置后，各设备需重新登录，API 密钥和日历订阅地址将失效。</div>
    </Form>
  );
}

export default function ResetPage() {
  const options = useSignInOptions();
  const { phone } = useBrand();
  return (
    <Entrance title="找回密码">
      <QueryState query={options}>
        {({ sms }) => (sms ? <ResetForm /> : `请致电客服 ${phone}，索取设置新密码的链接。`)}
      </QueryState>
      <BackToSignIn />
    </Entrance>
  );
}
