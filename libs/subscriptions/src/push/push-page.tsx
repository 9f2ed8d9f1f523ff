import Add from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { endpoint, toast, upgradeNeeded, useAppDispatch } from '@tw/api';
import { saveFollowPlan, type PushPlan, type PushRecipient } from '@tw/contract-subscriptions';
import { Empty, PageLayout, Panel, QueryState, useRight } from '@tw/ui';
import { useState } from 'react';
import { PlanFields } from './plan-fields';
import { PushLog } from './push-log';
import { RecipientDialog } from './recipient-dialog';
import { RecipientRow } from './recipient-row';
import { usePushSettings } from './use-push-settings';

const { useMutation: useSaveFollowPlan } = endpoint(saveFollowPlan).mutation({
  invalidates: ['Channels'],
});

function Recipients({ recipients }: { recipients: PushRecipient[] }) {
  const dispatch = useAppDispatch();
  const canPush = useRight('push');
  const [adding, setAdding] = useState(false);
  const add = () =>
    canPush ? setAdding(true) : dispatch(upgradeNeeded({ lacking: 'push', level: null }));

  return (
    <Panel
      flush
      title="接收人"
      actions={
        <Button startIcon={<Add />} onClick={add}>
          添加接收人
        </Button>
      }
    >
      {recipients.map((recipient) => (
        <RecipientRow key={recipient.id} recipient={recipient} />
      ))}
      {recipients.length === 0 && (
        <Empty
          title="还没有接收人"
          hint="添加邮箱，或企业微信、钉钉、飞书的群机器人，再到订阅里勾选。"
        />
      )}
      {adding && <RecipientDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function FollowPlan({ saved }: { saved: PushPlan }) {
  const [edited, setEdited] = useState<(PushPlan & { seen: PushPlan }) | null>(null);
  const [save, { isLoading }] = useSaveFollowPlan();

  async function submit(plan: NonNullable<typeof edited>) {
    if ((await save(plan)).error) return;
    toast.success('已保存');
    setEdited(null);
  }

  const actions = edited && (
    <Button variant="contained" loading={isLoading} onClick={() => submit(edited)}>
      保存
    </Button>
  );
  return (
    <Panel title="收藏的项目" actions={actions}>
      <Typography sx={{ mb: 1, color: 'text.secondary' }}>
        收藏一条公告，就跟踪了它的项目：此后的变更、结果和重新招标都会推送。投标看板的提醒也发给这些接收人。
      </Typography>
      <PlanFields
        plan={edited ?? saved}
        onChange={(plan) => setEdited({ ...plan, seen: edited?.seen ?? saved })}
      />
    </Panel>
  );
}

export default function PushPage() {
  const settings = usePushSettings(undefined, { refetchOnMountOrArgChange: true });
  return (
    <PageLayout narrow title="推送设置" description="每条订阅发给谁、何时发，在它的“编辑”里选择。">
      <QueryState query={settings}>
        {({ recipients, followPlan }) => (
          <>
            <Recipients recipients={recipients} />
            <FollowPlan saved={followPlan} />
            <PushLog />
          </>
        )}
      </QueryState>
    </PageLayout>
  );
}
