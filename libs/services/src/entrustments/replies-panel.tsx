import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { endpoint } from '@tw/api';
import { listEntrustmentReplies, type EntrustmentReply } from '@tw/contract-services';
import { Aside, formatMinute, PagedTable, Panel, useListFilters, type Column } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { fresh } from '../records';

const { useQuery: useReplies } = endpoint(listEntrustmentReplies).query();

const columns: Column<EntrustmentReply>[] = [
  {
    title: '供应商',
    wraps: true,
    cell: ({ updatedAt, answers: { company, contact, phone, offer } }) => (
      <>
        <Box sx={{ fontWeight: 600 }}>{company}</Box>
        <Box sx={{ whiteSpace: 'pre-wrap' }}>{offer}</Box>
        <Aside>
          {contact}{' '}
          <Link href={`tel:${phone}`} underline="always">
            {phone}
          </Link>{' '}
          · {formatMinute(updatedAt)}
        </Aside>
      </>
    ),
  },
  {
    title: '报价',
    align: 'right',
    cell: ({ answers: { quote } }) => quote && formatPrice(Math.round(Number(quote) * 100)),
  },
];

export function RepliesPanel({ id }: { id: number }) {
  const paging = useListFilters();
  return (
    <Panel flush title="供应商的响应">
      <PagedTable
        label="供应商的响应"
        query={useReplies({ id, page: paging.page, size: paging.size }, fresh)}
        paging={paging}
        columns={columns}

        empty={{ title: '还没有响应', hint: '有供应商响应时，您会收到站内消息。' }}
      />
    </Panel>
  );
}
