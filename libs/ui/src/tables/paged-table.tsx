import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import type { ComponentProps } from 'react';
import { QueryState } from '../page/query-state';
import { Empty } from '../page/states';
import { formatCount } from '../text/money';
import { DataTable, type TableProps } from './data-table';
import type { Paging } from './use-list-filters';

interface Props<Row> extends TableProps<Row> {
  query: ComponentProps<typeof QueryState<{ total: number; items: Row[] }>>['query'];
  paging: Paging;
  empty: ComponentProps<typeof Empty>;
}

/** One page of a list, with its loading, empty and error states. It belongs in a `flush` panel. */
export function PagedTable<Row>({ query, paging, empty, ...table }: Props<Row>) {
  const { page, size, onPage } = paging;
  const toFirstPage = <Button onClick={() => onPage(1)}>回到第一页</Button>;

  function draw({ total, items }: { total: number; items: Row[] }) {
    if (total === 0) return <Empty {...empty} />;
    if (items.length === 0) return <Empty title="这一页已没有记录" action={toFirstPage} />;
    return (
      <>
        <DataTable {...table} rows={items} />
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 1,
            px: 2,
            py: 1.25,
            borderTop: 1,
            borderColor: 'divider',
            color: 'text.secondary',
          }}
        >
          共 {formatCount(total)} 条
          {total > size && (
            <Pagination
              size="small"
              aria-label={`${table.label}分页`}
              count={Math.ceil(total / size)}
              page={page}
              onChange={(_, wanted) => onPage(wanted)}
            />
          )}
        </Box>
      </>
    );
  }

  return <QueryState query={query}>{draw}</QueryState>;
}
