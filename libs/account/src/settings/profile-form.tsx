import Box from '@mui/material/Box';
import { endpoint, toast } from '@tw/api';
import { updateBaseUserInfo, uploadAvatar, type BaseUserInfo } from '@tw/contract';
import { Field } from '../forms/field';
import { Form } from '../forms/form';
import { useForm } from '../forms/use-form';
import { PicturePicker } from '../pictures/picture-picker';

const { useMutation: useSave } = endpoint(updateBaseUserInfo).mutation({
  invalidates: ['Account', 'Viewer'],
  quiet: true,
});
const { useMutation: useUpload } = endpoint(uploadAvatar).mutation({
  invalidates: ['Account', 'Viewer'],
});

export function ProfileForm({ account }: { account: BaseUserInfo }) {
  const [save] = useSave();
  const [upload, { isLoading }] = useUpload();
  const form = useForm({
    schema: updateBaseUserInfo.input,
    initial: { nickName: account.nickName ?? '', email: account.email ?? '' },
    toInput: ({ nickName, email }) => ({
      nickName: nickName.trim() || null,
      email: email.trim() || null,
    }),
    async onSubmit(input, _values, seen) {
      await save({ ...input, seen }).unwrap();
      form.reset();
      toast.success('已保存');
    },
  });

  return (
    <Form form={form} action="保存">
      <PicturePicker
        noun="头像"
        shape="circular"
        path={account.avatarPath}
        busy={isLoading}
        onPick={(file) => upload({ file })}
      />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
        <Field label="昵称" autoComplete="nickname" {...form.field('nickName')} />
        <Field
          label="邮箱"
          type="email"
          autoComplete="email"
          hint="用于接收会员到期提醒；新邮箱须先点击确认邮件中的链接"
          {...form.field('email')}
        />
      </Box>
    </Form>
  );
}
