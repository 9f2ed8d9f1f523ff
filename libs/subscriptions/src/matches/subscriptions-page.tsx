import { paths, samplePath } from '@tw/contract';
import Add from '@mui/icons-material/Add';
import NotificationsNone from '@mui/icons-material/NotificationsNone';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { subscriptionTypes, type SubscriptionType } from '@tw/contract-subscriptions';
import { ButtonLink, Empty, Locked, PageLayout, Panel, QueryState, useViewer } from '@tw/ui';
import { id } from '@tw/vocabulary';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { blankQuery } from '../editor/draft';
import { Editor } from '../editor/editor';
import { useRefetchOnArrival } from '../use-arrivals';
import { useRoomCheck, useSubscriptions } from '../use-subscriptions';
import { MatchesPanel } from './matches-panel';
import { OthersSubscriptions } from './others-subscriptions';
import { SubscriptionList } from './subscription-list';
import { typeWording } from './wording';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '12rem minmax(0, 1fr)' },
  alignItems: 'start',
  gap: 2,
};

function OwnSubscriptions({ type, chosenId }: { type: SubscriptionType; chosenId: number }) {
  const { label, right } = subscriptionTypes[type];
  const { noun, purpose } = typeWording[type];
  const { granted } = useViewer().rights;
  const overview = useSubscriptions(undefined, { refetchOnMountOrArgChange: true });
  useRefetchOnArrival(overview);
  const hasRoomFor = useRoomCheck();
  const [creating, setCreating] = useState(false);
  const create = () => setCreating(hasRoomFor(type));

  const actions = (
    <>
      <ButtonLink
        to={paths.push}
        color="secondary"
        variant="outlined"
        startIcon={<NotificationsNone />}
      >
        推送设置
      </ButtonLink>
      <Button variant="contained" startIcon={<Add />} data-guide={type} onClick={create}>
        新建{noun}
      </Button>
    </>
  );

  const nothingYet =
    right && !granted.includes(right) ? (
      <Locked lacking={right} sample={samplePath(blankQuery(type).collection)} />
    ) : (
      <Empty
        title={`还没有${label}`}
        hint="保存后马上能看到已收录的公告，新公告随到随显。"
        action={
          <>
            <Button variant="contained" onClick={create}>
              添加第一条{noun}
            </Button>
            {(type === 'bidding' || type === 'rival') && (
              <ButtonLink variant="outlined" to={paths.setUp}>
                按企业名称推荐
              </ButtonLink>
            )}
          </>
        }
      />
    );

  return (
    <PageLayout title={label} description={purpose} actions={actions}>
      <QueryState query={overview}>
        {({ byType, limit }) => {
          const own = byType[type];
          const chosen = own.find((subscription) => subscription.id === chosenId) ?? own[0];
          if (!chosen) return <Panel>{nothingYet}</Panel>;
          const used = Object.values(byType).flat().length;
          return (
            <Box sx={columns}>
              <SubscriptionList
                subscriptions={own}
                chosenId={chosen.id}
                usage={`已用 ${used} / ${limit} 条订阅额度`}
              />
              <MatchesPanel key={chosen.id} subscription={chosen} />
            </Box>
          );
        }}
      </QueryState>
      {creating && (
        <Editor
          type={type}
          start={{ query: blankQuery(type) }}
          onClose={() => setCreating(false)}
        />
      )}
    </PageLayout>
  );
}

export default function SubscriptionsPage({ type }: { type: SubscriptionType }) {
  const [params] = useSearchParams();
  const ownId = useViewer().user.userId;
  const userId = id.safeParse(Number(params.get('userId'))).data ?? ownId;
  if (userId !== ownId) return <OthersSubscriptions userId={userId} />;
  return <OwnSubscriptions type={type} chosenId={Number(params.get('monitorId'))} />;
}
