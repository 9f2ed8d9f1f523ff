import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { exportKeptDays, listExports } from '@tw/contract-exports';
import type { OnPlaced } from '@tw/file-screens';
import { Empty, Pager, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { RecordRow } from './record-row';

const { useQuery: useExports } = endpoint(listExports).query({ provides: ['Exports', 'Orders'] });

const size = 10;

export function RecordsPanel({ onPlaced }: { onPlaced: OnPlaced }) {
  const [page, setPage] = useState(1);
  const records = useExports({ page, size }, { refetchOnMountOrArgChange: true });

  return (
    <Panel flush title="导出记录">
      <QueryState query={records}>
        {({ total, items }) =>
          total === 0 ? (
            <Empty
              title="还没有导出记录"
              hint={`在上方选好数据后点击导出，文件保留 ${exportKeptDays} 天。`}
            />
          ) : (
            <>
              <Box component="ul" sx={{ m: 0, p: 0 }}>
                {items.map((record) => (
                  <RecordRow key={record.id} listed={record} onPlaced={onPlaced} />
                ))}
              </Box>
              <Pager total={total} size={size} page={page} onChange={setPage} />
            </>
          )
        }
      </QueryState>
    </Panel>
  );
}
