import { relationsOfSide } from '@tw/charts';
import { relationLabels, type DealSide } from '@tw/contract-insight';
import { DataTable, Empty, Panel, QueryState, TextLink } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { historyAddress, profileAddress } from '../addresses';
import { useRelations } from '../use-relations';

export function RelationPanels({ id, side }: { id: number; side: DealSide }) {
  const query = useRelations({ id });
  return relationsOfSide[side].map((relation) => (
    <Panel key={relation} flush title={`常见${relationLabels[relation]}`}>
      <QueryState query={query}>
        {([own]) => {
          const rows = own?.items.filter((item) => item.relation === relation) ?? [];
          return rows.length === 0 ? (
            <Empty title="已收录的公告中没有记录" />
          ) : (
            <DataTable
              keepsColumns
              label={relationLabels[relation]}
              rows={rows}
              columns={[
                {
                  title: '单位',
                  wraps: true,
                  cell: (row) => <TextLink to={profileAddress(row.id)}>{row.name}</TextLink>,
                },
                { title: '共同项目', align: 'right', cell: (row) => formatCount(row.projects) },
                {
                  title: '公告',
                  align: 'right',
                  cell: (row) => (
                    <TextLink
                      to={historyAddress(id, { basis: 'related', relation, other: row.id })}
                    >
                      {formatCount(row.notices)} 条
                    </TextLink>
                  ),
                },
              ]}
            />
          );
        }}
      </QueryState>
    </Panel>
  ));
}
