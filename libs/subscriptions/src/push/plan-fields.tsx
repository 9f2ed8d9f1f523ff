import Add from '@mui/icons-material/Add';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { pushChannelLabels } from '@tw/contract';
import type { PushPlan } from '@tw/contract-subscriptions';
import { Check, useRight } from '@tw/ui';
import { useState } from 'react';
import { RecipientDialog } from './recipient-dialog';
import { ScheduleFields } from './schedule-fields';
import { usePushSettings } from './use-push-settings';

interface Props {
  plan: PushPlan;
  onChange: (plan: PushPlan) => void;
}

export function PlanFields({ plan, onChange }: Props) {
  const dispatch = useAppDispatch();
  const canPush = useRight('push');
  const recipients = usePushSettings().data?.recipients ?? [];
  const [adding, setAdding] = useState(false);

  function choose(id: number, chosen: boolean) {
    const others = plan.recipientIds.filter((other) => other !== id);
    onChange({ ...plan, recipientIds: chosen ? [...others, id] : others });
  }

  if (!canPush) {
    const upgrade = (
      <Button
        color="inherit"
        onClick={() => dispatch(upgradeNeeded({ lacking: 'push', level: null }))}
      >
        开通会员
      </Button>
    );
    return (
      <Alert severity="info" action={upgrade}>
        会员可把新公告推送到站内信、邮箱和企业微信、钉钉、飞书群。
      </Alert>
    );
  }

  return (
    <>
      <Box
        role="group"
        aria-label="推送到"
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center' }}
      >
        <Check
          label="站内信（即时）"
          checked={plan.inbox}
          onChange={(inbox) => onChange({ ...plan, inbox })}
        />
        {recipients.map(({ id, channel, name, unsubscribedAt, unconfirmed }) => (
          <Check
            key={id}
            label={`${name}（${unsubscribedAt === null ? pushChannelLabels[channel] : '已退订'}${unconfirmed ? '，待确认' : ''}）`}
            checked={plan.recipientIds.includes(id)}
            onChange={(chosen) => choose(id, chosen)}
          />
        ))}
        <Button startIcon={<Add />} onClick={() => setAdding(true)}>
          邮箱或群机器人
        </Button>
      </Box>
      {plan.recipientIds.length > 0 && (
        <ScheduleFields
          hours={plan.digestHours}
          onChange={(digestHours) => onChange({ ...plan, digestHours })}
        />
      )}
      {adding && (
        <RecipientDialog onAdded={(id) => choose(id, true)} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
