import type { BusinessOverview } from '@tw/contract-office';
import { Aside, DataTable, Empty, formatDay, formatTimeLeft, Panel, useNow } from '@tw/ui';
import { MemberLink } from '../member-link';

export function RenewalsPanel({ renewals: { total, items } }: Pick<BusinessOverview, 'renewals'>) {
  const now = useNow();
  return (
    <Panel
      flush
      title="待续费"
      actions={total > items.length && <Aside>列出最近的 {items.length} 个</Aside>}
    >
      {total === 0 ? (
        <Empty title="30 天内没有会员到期" />
      ) : (
        <DataTable
          label="待续费"
          rows={items}
          rowKey={({ userId }) => userId}
          columns={[
            { title: '会员', cell: (row) => <MemberLink {...row} aside={row.companyName} /> },
            { title: '等级', cell: ({ levelName }) => levelName },
            { title: '来源', cell: ({ bought }) => (bought ? '购买' : '试用或赠送') },
            {
              title: '到期',
              cell: ({ endsAt }) => `${formatDay(endsAt)}（${formatTimeLeft(endsAt, now)}）`,
            },
          ]}
        />
      )}
    </Panel>
  );
}
