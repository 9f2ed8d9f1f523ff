import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { inviteSubAccount } from '@tw/contract';
import { Aside, copyText, formatDay } from '@tw/ui';
import { Field, PhoneField } from '../forms/field';
import { Form } from '../forms/form';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';

const { useMutation: useInvite } = endpoint(inviteSubAccount).mutation({
  invalidates: ['SubAccounts'],
  quiet: true,
});

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const [invite, { data: link }] = useInvite();
  const form = useForm({
    schema: inviteSubAccount.input,
    initial: { nickName: '', phone: '' },
    onSubmit: (input) => invite(input).unwrap(),
  });

  return (
    <FormDialog title="邀请同事" onClose={onClose}>
      {link ? (
        <Box sx={{ display: 'grid', gap: 2 }}>
          <div>
            请把链接发给{form.values.nickName}，它只显示这一次。
            <Aside>{formatDay(link.expiresAt)} 前有效</Aside>
          </div>
          <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default', userSelect: 'all' }}>
            {link.url}
          </Box>
          <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1 }}>
            <Button color="secondary" variant="outlined" onClick={onClose}>
              完成
            </Button>
            <Button variant="contained" autoFocus onClick={() => copyText(link.url)}>
              复制链接
            </Button>
          </Box>
        </Box>
      ) : (
        <Form form={form} action="生成邀请链接" onCancel={onClose}>
          <Field label="姓名" autoComplete="off" {...form.field('nickName')} />
          <PhoneField autoComplete="off" {...form.field('phone')} />
        </Form>
      )}
    </FormDialog>
  );
}
