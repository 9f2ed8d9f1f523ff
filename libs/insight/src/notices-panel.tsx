import type { NoticeSummary } from '@tw/contract';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Pager, Panel, type useListFilters } from '@tw/ui';

interface Props {
  title: string;
  total: number;
  items: NoticeSummary[];
  paging: Pick<ReturnType<typeof useListFilters>, 'page' | 'size' | 'onPage'>;
  /** The next step, where there are none. */
  hint: string;
}

/** One page of the notices behind a figure. */
export function NoticesPanel({ title, total, items, paging: { page, size, onPage }, hint }: Props) {
  return (
    <Panel flush title={title}>
      <NoticeList items={items} empty={<Empty title="没有这类公告" hint={hint} />} />
      <Pager total={total} size={size} page={page} onChange={onPage} />
    </Panel>
  );
}
