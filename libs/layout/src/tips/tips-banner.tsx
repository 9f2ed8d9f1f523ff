import { paths } from '@tw/contract';
import WbSunnyOutlined from '@mui/icons-material/WbSunnyOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { endpoint, upgradeNeeded, useAppDispatch } from '@tw/api';
import { listSubscriptions, subscriptionType, subscriptionTypes } from '@tw/contract-subscriptions';
import { formatDay, TextLink, useNow } from '@tw/ui';
import { formatCount, shanghaiDayNumber, sumOf } from '@tw/vocabulary';
import { useEffect } from 'react';
import { useUnread } from '../inbox/use-unread';

const { useQuery: useSubscriptions } = endpoint(listSubscriptions).query({
  provides: ['Subscriptions', 'Matches', 'Marks'],
  quiet: true,
});

const renewalNoticeDays = 30;

interface Props {
  memberName: string;
  memberEtime: number | null;
  onClose: () => void;
}

export default function TipsBanner({ memberName, memberEtime, onClose }: Props) {
  const dispatch = useAppDispatch();
  const now = useNow();
  const messages = useUnread();
  const byType = useSubscriptions({}).data?.byType;

  const news = subscriptionType.options
    .map((type) => ({
      type,
      unread: sumOf(byType?.[type] ?? [], ({ unread }) => unread),
    }))
    .filter(({ unread }) => unread > 0);
  const renewalDue =
    memberEtime !== null &&
    shanghaiDayNumber(memberEtime) - shanghaiDayNumber(now) <= renewalNoticeDays;
  const isSilent = news.length === 0 && !messages && !renewalDue;

  // With nothing to say at the start, it must not break in when a message arrives later.
  const isKnown = byType !== undefined && messages !== undefined;
  useEffect(() => {
    if (isKnown && isSilent) onClose();
  }, [isKnown, isSilent, onClose]);
  if (isSilent) return null;

  return (
    <Alert
      role="status"
      severity="info"
      icon={<WbSunnyOutlined fontSize="small" />}
      onClose={onClose}
      sx={{
        mb: 2,
        displayPrint: 'none',
        py: 0.25,
        alignItems: 'center',
        color: 'text.primary',
        bgcolor: 'action.selected',
      }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2.5 }}>
        <strong>今日提醒</strong>
        {news.map(({ type, unread }) => (
          <TextLink key={type} to={paths[`${type}Subscriptions`]} underline="always">
            {subscriptionTypes[type].label}有 {formatCount(unread)} 条未读
          </TextLink>
        ))}
        {messages ? <span>站内消息 {formatCount(messages)} 条未读</span> : null}
        {renewalDue && (
          <Link
            component="button"
            variant="body2"
            underline="always"
            onClick={() => dispatch(upgradeNeeded())}
          >
            {memberName}将于 {formatDay(memberEtime)} 到期，去续费
          </Link>
        )}
      </Box>
    </Alert>
  );
}
