import Link from '@mui/material/Link';
import { getOwed, type Owed, writeOffOwed } from '@tw/contract-intake';
import { Aside, type Column, DataTable, Panel, QueryState, StatusChip } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import type { ReactNode } from 'react';
import { staffAction, staffQuery } from '../../staff-calls';

const useOwed = staffQuery(getOwed);
const writeOff = staffAction(writeOffOwed);

type Row = { key: string; what: ReactNode; problem: string };

const rowsOf = ({ lists, pages }: Owed): Row[] => [
  ...lists.map(({ name, problem }) => ({ key: `list ${name}`, what: '列表', problem })),
  ...pages.map(({ url, title, problem }) => ({
    key: url,
    what: (
      <Link href={url} target="_blank" rel="noreferrer">
        {title}
      </Link>
    ),
    problem: problem ?? '排队等待读取',
  })),
];

const owedColumns: Column<Row>[] = [
  { title: '内容', wraps: true, cell: ({ what }) => what },
  { title: '原因', wraps: true, cell: ({ problem }) => problem },
];

const dayColumns: Column<Owed['days'][number]>[] = [
  {
    title: '发布日期',
    cell: ({ day, isWorked, isThin }) => (
      <>
        {day} {isThin && <StatusChip tone="bad" label="明显偏少" />}
        {!isWorked && <Aside>休息日</Aside>}
      </>
    ),
  },
  { title: '已列出', align: 'right', cell: ({ found }) => found },
  { title: '网站自报', align: 'right', cell: ({ total }) => total ?? '—' },
  { title: '往常同一天', align: 'right', cell: ({ usual }) => usual ?? '—' },
];

const fresh = { refetchOnMountOrArgChange: true };

/** What a site has yet to give, if anything. */
export function OwedPanel({ name }: { name: string }) {
  const { data } = useOwed({ name }, fresh);
  const rows = data ? rowsOf(data) : [];
  if (rows.length === 0) return null;
  const givingUp = (
    <ConfirmButton danger label="放弃补采" action={writeOff} input={{ name }} done="已放弃补采">
      不再补采这些内容，也不再为它们告警。只有标题的公告会保留原文链接。请先确认已经人工补录，或确实无法取得。
    </ConfirmButton>
  );
  return (
    <Panel flush title="待补内容（公告最多列出 100 条）" actions={givingUp}>
      <DataTable label="待补内容" columns={owedColumns} rows={rows} rowKey={({ key }) => key} />
    </Panel>
  );
}

export const DayCountsPanel = ({ name }: { name: string }) => (
  <Panel flush title="每日公告数">
    <QueryState<Owed> query={useOwed({ name }, fresh)}>
      {({ days }) => (
        <DataTable label="每日公告数" columns={dayColumns} rows={days} rowKey={({ day }) => day} />
      )}
    </QueryState>
  </Panel>
);
