import { endpoint } from '@tw/api';
import { getServiceList, type LevelAllowance } from '@tw/contract-services';
import { DataTable, QueryState, type Column } from '@tw/ui';

const { useQuery: useServiceList } = endpoint(getServiceList).query({
  provides: ['ServiceRequests'],
});

/** How many requests of each service each level includes in a year. */
export function AllowanceTable({ last }: { last: Column<LevelAllowance> }) {
  const query = useServiceList();
  return (
    <QueryState query={query}>
      {({ services, levels }) => (
        <DataTable
          label="各等级每年的服务次数"
          rows={levels}
          rowKey={({ levelId }) => levelId}
          columns={[
            { title: '等级', cell: ({ levelName }) => levelName },
            ...services.map(({ service, name }): Column<LevelAllowance> => ({
              title: name,
              align: 'right',
              cell: ({ allowance }) => allowance[service] || null,
            })),
            { align: 'right', ...last },
          ]}
        />
      )}
    </QueryState>
  );
}
