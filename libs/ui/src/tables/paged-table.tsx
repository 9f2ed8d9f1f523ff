import Button from '@mui/material/Button';
import type { ComponentProps } from 'react';
import { QueryState } from '../page/query-state';
import { Empty } from '../page/states';
import { DataTable, type TableProps } from './data-table';
import { ListFooter } from './list-footer';
import type { Paging } from './use-list-filters';

interface Props<Row> extends TableProps<Row> {
  query: ComponentProps<typeof QueryState<{ total: number; items: Row[] }>>['query'];
  paging: Paging;
  empty: ComponentProps<typeof Empty>;
}

const idOf = (row: unknown) => (row as { id?: number }).id;

/** One page of a list, with its loading, empty and error states. It belongs in a `flush` panel, and keys rows by `id`. */
export function PagedTable<Row>({ query, paging, empty, rowKey = idOf, ...table }: Props<Row>) {
  const toFirstPage = <Button onClick={() => paging.onPage(1)}>回到第一页</Button>;

  function draw({ total, items }: { total: number; items: Row[] }) {
    if (total === 0) return <Empty {...empty} />;
    if (items.length === 0) return <Empty title="这一页已没有记录" action={toFirstPage} />;
    return (
      <>
        <DataTable {...table} rowKey={rowKey} rows={items} />
        <ListFooter label={table.label} total={total} {...paging} />
      </>
    );
  }

  return <QueryState query={query}>{draw}</QueryState>;
}
