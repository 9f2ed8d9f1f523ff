import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { endpoint, failureMessage } from '@tw/api';
import {
  addPushRecipient,
  pushChannelLabels,
  pushChannels,
  pushRecipientDraft,
} from '@tw/contract-subscriptions';
import { Toggles, useBrand } from '@tw/ui';
import { useForm, useWatch } from 'react-hook-form';
import { usePushSettings } from './use-push-settings';

const { useMutation: useAddRecipient } = endpoint(addPushRecipient).mutation({
  invalidates: ['Channels'],
  quiet: true,
});

interface Props {
  onAdded?: (id: number) => void;
  onClose: () => void;
}

export function RecipientDialog({ onAdded, onClose }: Props) {
  const brand = useBrand();
  const mailAvailable = usePushSettings().data?.mailAvailable ?? true;
  const [add, { error, isLoading }] = useAddRecipient();
  const { control, register, handleSubmit, setValue, formState } = useForm({
    resolver: zodResolver(pushRecipientDraft),
    defaultValues: { channel: mailAvailable ? 'mail' : 'wecom', name: '', address: '', secret: '' },
  });
  const channel = useWatch({ control, name: 'channel' });
  const { target, signs } = pushChannels[channel];

  function field(name: 'name' | 'address' | 'secret', hint?: string) {
    const { ref, ...rest } = register(name);
    const fault = formState.errors[name]?.message;
    return {
      ...rest,
      inputRef: ref,
      error: Boolean(fault),
      helperText: fault ?? hint,
      autoComplete: 'off',
    };
  }

  const submit = handleSubmit(async (draft) => {
    const { data } = await add({ ...draft, secret: signs ? draft.secret : undefined });
    if (!data) return;
    onAdded?.(data.id);
    onClose();
  });

  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <form noValidate onSubmit={submit}>
        <DialogTitle>添加接收人</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2 }}>
          <Toggles
            fullWidth
            label="推送方式"
            choices={pushChannelLabels}
            value={channel}
            onChange={(chosen) => setValue('channel', chosen)}
          />
          {channel === 'mail' && !mailAvailable && (
            <Alert severity="info">本站尚未开通邮件服务。</Alert>
          )}
          <TextField
            label="名称"
            placeholder={`如：${target.exampleName}`}
            {...field('name')}
          />
          <TextField label={target.label} type={target.inputType} {...field('address', target.hint)} />
          {signs && (
            <TextField
              label="加签密钥（选填）"
              {...field('secret', `如改用关键词校验，请把关键词设为“${brand.name}”。`)}
            />
          )}
          {error && <Alert severity="error">{failureMessage(error)}</Alert>}
        </DialogContent>
        <DialogActions>
          <Button color="secondary" variant="outlined" onClick={onClose}>
            取消
          </Button>
          <Button type="submit" variant="contained" loading={isLoading}>
            添加
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
