import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { noticePath, paths, type OutputOf } from '@tw/contract';
import { listProspects, type Prospect } from '@tw/contract-services';
import { AreaPicker, KeywordInput, queryFromParams, queryToParams } from '@tw/notice-screens';
import {
  Aside,
  DataTable,
  Empty,
  FilterBar,
  formatDay,
  Panel,
  QueryState,
  TextLink,
  type Column,
} from '@tw/ui';
import { formatCount, formatMoney } from '@tw/vocabulary';
import { useSearchParams } from 'react-router';

const { useQuery: useProspects } = endpoint(listProspects).query({ provides: ['Viewer'] });

const columns: Column<Prospect>[] = [
  {
    title: '业主和最近一次采购',
    wraps: true,
    cell: ({ id, name, latest }) => (
      <>
        <TextLink to={`${paths.organisation}?id=${id}`}>{name}</TextLink>
        <Aside>
          <TextLink color="inherit" to={noticePath({ ...latest, collection: 'notice' })}>
            {latest.publishedAt !== null && formatDay(latest.publishedAt)} {latest.title}
          </TextLink>
        </Aside>
      </>
    ),
  },
  {
    title: '已知成交',
    align: 'right',
    cell: ({ projects, awardFen }) => (
      <>
        {projects} 个项目
        <Aside>{awardFen === null ? '金额不详' : formatMoney(awardFen)}</Aside>
      </>
    ),
  },
];

function Prospects({
  items,
  owners,
  notices,
  noticesRead,
  hidden,
}: OutputOf<typeof listProspects>) {
  const beyond = hidden > 0 ? `另有 ${formatCount(hidden)} 条结果超出当前等级的范围。` : '';
  if (items.length === 0)
    return <Empty title="没有找到采购过的业主" hint={`${beyond}试试更短的词，或扩大地区。`} />;
  return (
    <>
      <Box role="status" sx={{ px: 2, pb: 1.5, color: 'text.secondary' }}>
        {noticesRead < notices && `共 ${formatCount(notices)} 条结果，最新的 `}
        {formatCount(noticesRead)} 条中标与合同公告来自 {formatCount(owners)} 家业主
        {items.length < owners && `，下面是项目最多的 ${items.length} 家`}。{beyond}
      </Box>
      <Box sx={{ '& > [role=group]': { maxHeight: '24rem' } }}>
        <DataTable label="采购过的业主" columns={columns} rows={items} rowKey={({ id }) => id} />
      </Box>
    </>
  );
}

export function ProspectsPanel() {
  const [params, setParams] = useSearchParams();
  const query = queryFromParams(params);
  const { anyWords, regions } = query;
  const prospects = useProspects({ anyWords, regions }, { skip: anyWords.length === 0 });
  const change = (changes: Partial<typeof query>) =>
    setParams(queryToParams({ ...query, ...changes }), { replace: true });

  return (
    <Panel flush title="谁采购过我的产品">
      <FilterBar>
        <Box sx={{ flex: '1 1 16rem' }}>
          <KeywordInput
            label="产品或业务"
            placeholder="如：电梯、绿化，按回车查找"
            value={anyWords}
            onChange={(words) => change({ anyWords: words })}
          />
        </Box>
        <AreaPicker value={regions} onChange={(chosen) => change({ regions: chosen })} />
      </FilterBar>
      {anyWords.length > 0 && (
        <QueryState query={{ ...prospects, data: prospects.currentData }}>
          {(found) => <Prospects {...found} />}
        </QueryState>
      )}
    </Panel>
  );
}
