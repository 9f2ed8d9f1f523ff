import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import ForumOutlined from '@mui/icons-material/ForumOutlined';
import MailOutlined from '@mui/icons-material/MailOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import IconButton from '@mui/material/IconButton';
import { endpoint } from '@tw/api';
import { pushChannels } from '@tw/contract';
import {
  removePushRecipient,
  testPushRecipient,
  type PushRecipient,
} from '@tw/contract-subscriptions';
import { ConfirmButton } from '@tw/ui/forms';
import { rowStyle } from './row-style';

const { useMutation: useTest } = endpoint(testPushRecipient).mutation({
  invalidates: ['Deliveries'],
});
const remove = endpoint(removePushRecipient).action(['Channels', 'Subscriptions']);

const icons = { mail: MailOutlined, chat: ForumOutlined };

export function RecipientRow({ recipient }: { recipient: PushRecipient }) {
  const { id, channel, name, address, unsubscribedAt, unconfirmed } = recipient;
  const [test, { data: tested, isLoading: testing }] = useTest();
  const Icon = icons[pushChannels[channel].target.icon];

  return (
    <Box role="group" aria-label={name} sx={rowStyle}>
      <Icon sx={{ color: 'text.secondary' }} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {name}
        <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{address}</Box>
        <Box
          role="status"
          sx={{ typography: 'caption', color: tested?.failure ? 'error.main' : 'success.main' }}
        >
          {tested &&
            (tested.failure
              ? `发送失败：${tested.failure}`
              : `${unconfirmed ? '确认邮件' : '测试消息'}已发出，请查收`)}
        </Box>
      </Box>
      {unsubscribedAt === null ? (
        <>
          {unconfirmed && (
            <Chip label="待确认" color="warning" title="对方点击确认邮件中的链接后才会收到推送" />
          )}
          <Button loading={testing} onClick={() => test({ id })}>
            {unconfirmed ? '重发确认' : '发送测试'}
          </Button>
          <ConfirmButton
            danger
            label="删除"
            action={remove}
            input={{ id }}
            opener={(open) => (
              <IconButton aria-label="删除" onClick={open}>
                <DeleteOutlined fontSize="small" />
              </IconButton>
            )}
          >
            删除后，所有订阅都不再发给「{name}」。
          </ConfirmButton>
        </>
      ) : (
        <Chip label="已退订" title="对方可以通过邮件中的退订链接恢复接收" />
      )}
    </Box>
  );
}
