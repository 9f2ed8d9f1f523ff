import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { listPushLog, type PushLogEntry } from '@tw/contract-subscriptions';
import { Aside, Empty, formatMinute, Pager, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { DeliveryChip } from './delivery-chip';
import { rowStyle } from './row-style';

const size = 10;
const pollMs = 10_000;

const { useQuery: usePushLog } = endpoint(listPushLog).query({
  provides: ['Deliveries'],
  quiet: true,
});

function LogRow({ entry }: { entry: PushLogEntry }) {
  const { title, to, createdAt, sentAt, status, attempts, reason } = entry;
  const details = [formatMinute(sentAt ?? createdAt), to, attempts > 1 && `已尝试 ${attempts} 次`];
  return (
    <Box component="li" sx={rowStyle}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {title}
        <Aside>{details.filter(Boolean).join(' · ')}</Aside>
        {reason && (
          <Box sx={{ typography: 'caption', color: 'error.main' }}>
            {status === 'waiting' ? `${reason}，稍后自动重试` : reason}
          </Box>
        )}
      </Box>
      <DeliveryChip status={status} />
    </Box>
  );
}

export function PushLog() {
  const [page, setPage] = useState(1);
  const log = usePushLog(
    { page, size },
    { pollingInterval: pollMs, refetchOnMountOrArgChange: true },
  );

  return (
    <Panel flush title="推送记录">
      <QueryState query={log}>
        {({ total, items }) => (
          <>
            {total === 0 && (
              <Empty title="还没有推送记录" hint="订阅匹配到新公告后，每条消息的去向都记在这里。" />
            )}
            <Box component="ul" aria-label="推送记录" sx={{ m: 0, p: 0 }}>
              {items.map((entry) => (
                <LogRow key={entry.id} entry={entry} />
              ))}
            </Box>
            <Pager total={total} size={size} page={page} onChange={setPage} />
          </>
        )}
      </QueryState>
    </Panel>
  );
}
