import Alert from '@mui/material/Alert';
import { endpoint } from '@tw/api';
import { pushChannelLabels, pushChannels, type PushChannel } from '@tw/contract';
import { addPushRecipient } from '@tw/contract-subscriptions';
import { Toggles, useBrand } from '@tw/ui';
import { FormDialog } from '@tw/ui/forms';
import { usePushSettings } from './use-push-settings';

const add = endpoint(addPushRecipient).action(['Channels']);

const unsuggested = { autoComplete: 'off' };

interface Props {
  onAdded?: (id: number) => void;
  onClose: () => void;
}

export function RecipientDialog({ onAdded, onClose }: Props) {
  const brand = useBrand();
  const mailAvailable = usePushSettings().data?.mailAvailable ?? true;
  const first = mailAvailable ? 'mail' : 'wecom';

  return (
    <FormDialog
      title="添加接收人"
      submitLabel="添加"
      done={false}
      action={add}
      initial={{ channel: first as PushChannel, name: '', address: '', secret: '' }}
      toInput={({ secret, ...draft }) =>
        pushChannels[draft.channel].signs ? { ...draft, secret } : draft
      }
      fields={({ channel }, form) => {
        const { target, signs } = pushChannels[channel];
        return [
          <Toggles
            fullWidth
            label="推送方式"
            choices={pushChannelLabels}
            value={channel}
            onChange={form.bind('channel').onChange}
          />,
          channel === 'mail' && !mailAvailable && (
            <Alert severity="info">本站尚未开通邮件服务。</Alert>
          ),
          { ...unsuggested, name: 'name', label: '名称', placeholder: `如：${target.exampleName}` },
          {
            ...unsuggested,
            name: 'address',
            label: target.label,
            hint: target.hint,
            inputMode: target.inputMode,
          },
          signs && {
            ...unsuggested,
            name: 'secret',
            label: '加签密钥（选填）',
            hint: `如改用关键词校验，请把关键词设为“${brand.name}”。`,
          },
        ];
      }}
      onDone={({ id }) => onAdded?.(id)}
      onClose={onClose}
    />
  );
}
