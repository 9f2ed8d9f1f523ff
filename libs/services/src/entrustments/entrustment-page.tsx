import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { noticePath } from '@tw/contract';
import { getEntrustment, type Entrustment } from '@tw/contract-services';
import {
  ButtonLink,
  formatMinute,
  formatTimeLeft,
  Locked,
  PageLayout,
  Panel,
  QueryState,
  StatusChip,
  useNow,
  useTabTitle,
} from '@tw/ui';
import { fresh, useRecordId } from '../records';
import { RepliesPanel } from './replies-panel';
import { ReplyPanel } from './reply-panel';

const { useQuery: useEntrustment } = endpoint(getEntrustment).query({
  provides: ['PublishedTenders', 'Viewer'],
});

const endings = { closed: '已截止', withdrawn: '已撤回' };

function EntrustmentView({ entrustment }: { entrustment: Entrustment }) {
  const { id, notice, text, upgrade, closesAt, state, own } = entrustment;
  const now = useNow();
  useTabTitle(`委托：${notice.title}`);
  const original = (
    <ButtonLink to={noticePath({ id: notice.id, collection: 'notice' })}>查看公告</ButtonLink>
  );
  return (
    <PageLayout
      narrow
      title={notice.title}
      description={`会员发布的委托 · ${formatMinute(closesAt)} 截止响应`}
      actions={
        state === 'open' ? (
          <StatusChip tone="good" label={formatTimeLeft(closesAt, now)} />
        ) : (
          <StatusChip label={endings[state]} />
        )
      }
    >
      <Panel title="委托内容" actions={original}>
        {text === null ? (
          <Locked lacking="fullNoticesPerDay" level={upgrade?.level} />
        ) : (
          <Box sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', lineHeight: 1.8 }}>
            {text}
          </Box>
        )}
      </Panel>
      {own ? <RepliesPanel id={id} /> : <ReplyPanel entrustment={entrustment} />}
    </PageLayout>
  );
}

export default function EntrustmentPage() {
  const query = useEntrustment({ id: useRecordId() }, fresh);
  return (
    <QueryState query={query}>
      {(entrustment) => <EntrustmentView entrustment={entrustment} />}
    </QueryState>
  );
}
