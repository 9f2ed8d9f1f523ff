import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { listSearchSamples } from '@tw/contract';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Panel, QueryState } from '@tw/ui';
import { formatCount, type Collection } from '@tw/vocabulary';
import { collectionNouns } from '../collections';

const { useQuery: useSamples } = endpoint(listSearchSamples).query({ quiet: true });

/** A few real rows of a collection, for a member whose level may not search it. */
export function SamplePanel({ collection }: { collection: Collection }) {
  const samples = useSamples({ collection });
  const noun = collectionNouns[collection];
  const total = samples.currentData?.total;
  return (
    <Panel
      flush
      title={`${noun}样例`}
      actions={
        total ? <Box sx={{ color: 'text.secondary' }}>已收录 {formatCount(total)} 条</Box> : null
      }
    >
      <QueryState query={samples}>
        {({ items }) => (
          <NoticeList
            inert
            label={`${noun}样例`}
            items={items}
            empty={<Empty title={`尚未收录${noun}`} hint="收录后，这里会显示其中的几条。" />}
          />
        )}
      </QueryState>
    </Panel>
  );
}
