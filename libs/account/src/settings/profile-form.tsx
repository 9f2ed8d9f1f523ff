import { endpoint } from '@tw/api';
import { updateBaseUserInfo, uploadAvatar, type BaseUserInfo } from '@tw/contract';
import { Fields, Form, useForm } from '@tw/ui/forms';
import { PicturePicker } from '../pictures/picture-picker';

const save = endpoint(updateBaseUserInfo).action(['Account', 'Viewer']);
const { useMutation: useUpload } = endpoint(uploadAvatar).mutation({
  invalidates: ['Account', 'Viewer'],
});

const optional = { nullable: true, half: true };
const fields = [
  { ...optional, name: 'nickName', label: '昵称', autoComplete: 'nickname' },
  {
    ...optional,
    name: 'email',
    label: '邮箱',
    inputMode: 'email',
    autoComplete: 'email',
    hint: '用于接收会员到期提醒；新邮箱须先点击确认邮件中的链接',
  },
] as const;

export function ProfileForm({ account }: { account: BaseUserInfo }) {
  const [upload, { isLoading }] = useUpload();
  const record = { nickName: account.nickName, email: account.email };
  const form = useForm({ action: save, initial: record, record, stays: true, done: '已保存' });

  return (
    <Form form={form} submitLabel="保存">
      <PicturePicker
        noun="头像"
        shape="circular"
        path={account.avatarPath}
        busy={isLoading}
        onPick={(file) => upload({ file })}
      />
      <Fields form={form} of={fields} />
    </Form>
  );
}
