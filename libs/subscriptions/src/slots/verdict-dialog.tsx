import Check from '@mui/icons-material/Check';
import Close from '@mui/icons-material/Close';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { paths } from '@tw/contract';
import {
  explainNoticeDelivery,
  subscriptionPath,
  type NoticeVerdict,
} from '@tw/contract-subscriptions';
import {
  ButtonLink,
  Empty,
  formatMinute,
  PlainDialog,
  QueryState,
  StatusChip,
  TextLink,
  type SlotProps,
} from '@tw/ui';
import { DeliveryChip } from '../push/delivery-chip';

const { useQuery: useVerdict } = endpoint(explainNoticeDelivery).query({ quiet: true });

type Judged = NoticeVerdict['subscriptions'][number];

const line = { display: 'flex', alignItems: 'center', gap: 1 };
const failures = ({ conditions }: Judged) => conditions.filter(({ held }) => !held).length;

function Judgement({ subscription, onLeave }: { subscription: Judged; onLeave: () => void }) {
  const { name, matched, conditions, withheld } = subscription;
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1 }}
    >
      <Box sx={{ ...line, justifyContent: 'space-between', mb: 0.5 }}>
        <TextLink to={subscriptionPath(subscription)} onClick={onLeave} sx={{ fontWeight: 600 }}>
          {name}
        </TextLink>
        <StatusChip label={matched ? '匹配' : '不匹配'} tone={matched ? 'good' : 'plain'} />
      </Box>
      {conditions.map(({ held, text }, index) => (
        <Box
          key={index}
          sx={{ ...line, typography: 'body2', color: held ? 'text.secondary' : 'text.primary' }}
        >
          {held ? (
            <Check titleAccess="满足" color="success" fontSize="inherit" />
          ) : (
            <Close titleAccess="不满足" color="error" fontSize="inherit" />
          )}
          {text}
        </Box>
      ))}
      {withheld && (
        <Alert severity="info" sx={{ mt: 1 }}>
          未推送：{withheld}。
        </Alert>
      )}
    </Box>
  );
}

function Verdict({
  verdict: { subscriptions, pushes },
  onLeave,
}: {
  verdict: NoticeVerdict;
  onLeave: () => void;
}) {
  const nearestFirst = [...subscriptions].sort((a, b) => failures(a) - failures(b));
  const subscribe = (
    <ButtonLink to={paths.biddingSubscriptions} variant="contained" onClick={onLeave}>
      去订阅
    </ButtonLink>
  );
  return (
    <>
      {pushes.map(({ to, status, at, reason }, index) => (
        <Box key={index} sx={line}>
          <DeliveryChip status={status} />
          <Box sx={{ flex: 1 }}>
            {[to, status !== 'withheld' && formatMinute(at), reason].filter(Boolean).join(' · ')}
          </Box>
        </Box>
      ))}
      {nearestFirst.map((subscription) => (
        <Judgement key={subscription.id} subscription={subscription} onLeave={onLeave} />
      ))}
      {subscriptions.length === 0 && <Empty title="您还没有订阅" action={subscribe} />}
    </>
  );
}

export default function VerdictDialog({
  notice,
  onClose,
}: SlotProps['noticeActions'] & { onClose: () => void }) {
  const verdict = useVerdict({ id: notice.id }, { refetchOnMountOrArgChange: true });
  return (
    <PlainDialog title="这条公告与我的订阅" onClose={onClose} sx={{ display: 'grid', gap: 1.5 }}>
      <Box sx={{ color: 'text.secondary' }}>{notice.title}</Box>
      <QueryState query={verdict}>
        {(data) => <Verdict verdict={data} onLeave={onClose} />}
      </QueryState>
    </PlainDialog>
  );
}
