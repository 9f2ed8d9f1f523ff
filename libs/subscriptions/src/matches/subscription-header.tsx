import EditOutlined from '@mui/icons-material/EditOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import type { Subscription } from '@tw/contract-subscriptions';
import { useRight } from '@tw/ui';
import { describeQuery } from '@tw/vocabulary';
import { useState } from 'react';
import { Editor } from '../editor/editor';
import { describePlan } from '../push/describe-plan';
import { usePushSettings } from '../push/use-push-settings';
import { SubscriptionMenu } from './subscription-menu';

export function SubscriptionHeader({ subscription }: { subscription: Subscription }) {
  const { name, type, query, push, state } = subscription;
  const dispatch = useAppDispatch();
  const canPush = useRight('push');
  const recipients = usePushSettings().data?.recipients ?? [];
  const [editing, setEditing] = useState(false);

  const upgrade = (
    <Button
      color="inherit"
      onClick={() => dispatch(upgradeNeeded({ lacking: 'subscriptions', level: null }))}
    >
      升级会员
    </Button>
  );

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 0.75,
        px: 2,
        py: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
        <Typography variant="h2" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {name}
        </Typography>
        {state !== 'locked' && (
          <Button startIcon={<EditOutlined />} onClick={() => setEditing(true)}>
            编辑
          </Button>
        )}
        <SubscriptionMenu subscription={subscription} />
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
        {[...new Set(describeQuery(query))].map((condition) => (
          <Chip key={condition} label={condition} title={condition} />
        ))}
      </Box>
      {state === 'active' && (
        <Typography variant="caption" sx={{ color: 'text.secondary' }}>
          {canPush
            ? describePlan(push, recipients)
            : '新公告会在本页标为未读；开通会员后还可推送到站内信、邮箱和群。'}
        </Typography>
      )}
      {state === 'off' && <Alert severity="info">已暂停：不推送，也不计未读。</Alert>}
      {state === 'overLimit' && (
        <Alert severity="warning" action={upgrade}>
          超出了当前等级的订阅额度，已自动暂停。续费、升级或暂停另一条订阅后即恢复。
        </Alert>
      )}
      {editing && <Editor type={type} start={subscription} onClose={() => setEditing(false)} />}
    </Box>
  );
}
