import { toast, useSend } from '@tw/api';
import { paths, resetPassword } from '@tw/contract';
import { QueryState, useBrand } from '@tw/ui';
import { useNavigate } from 'react-router';
import { NewPasswordField } from '../forms/field';
import { Form } from '../forms/form';
import { useForm } from '../forms/use-form';
import { BackToSignIn } from './back-to-sign-in';
import { Entrance } from './entrance';
import { PhoneCodeFields } from './phone-code-fields';
import { useSignInOptions } from './use-sign-in';
import { useWayBack } from './use-way-back';

function ResetForm() {
  const send = useSend();
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const form = useForm({
    schema: resetPassword.input,
    initial: { phone: '', code: '', smsCode: '', password: '' },
    async onSubmit(input) {
      await send(resetPassword, input, { quiet: true });
      toast.success('密码已重置，请用新密码登录');
      await navigate(wayBack(paths.signIn));
    },
  });

  return (
    <Form form={form} action="重置密码" prominent>
      <PhoneCodeFields form={form} purpose="reset" />
      <NewPasswordField label="新密码" {...form.field('password')} />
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
