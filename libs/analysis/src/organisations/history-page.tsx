import Button from '@mui/material/Button';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { endpoint } from '@tw/api';
import {
  dealSide,
  listOrganisationHistory,
  relationLabels,
  type DealSide,
  type HistorySlice,
} from '@tw/contract';
import {
  Empty,
  emptyQuery,
  formatCount,
  NoticeList,
  PageLayout,
  Pager,
  Panel,
  QueryState,
  searchAddress,
  useTabTitle,
} from '@tw/ui';
import { Link, useNavigate } from 'react-router';
import { historyAddress, profileAddress, sliceIn } from './addresses';
import { NoOrganisation } from './no-organisation';
import { pageSize } from '../page-size';
import { useAddressFields } from '../use-address-fields';

const { useQuery: useHistory } = endpoint(listOrganisationHistory).query({ provides: ['Marks'] });

const sideLabels: Record<DealSide, string> = {
  winner: '中标历史',
  owner: '招标历史',
  agent: '代理历史',
};

function describeSlice({ side, basis, relation, ...slice }: HistorySlice, other = '') {
  const narrowed = Object.entries({ 月份: slice.month, 地区: slice.region, 行业: slice.industry })
    .filter(([, key]) => key !== undefined)
    .map(([label, key]) => key || `${label}未知`);
  return {
    named: sideLabels[side],
    deals: ['计入统计的成交', ...narrowed, other].filter(Boolean).join(' · '),
    listed: '入围的候选人公示',
    decided: '已有结果的入围项目',
    related: `${relation ? relationLabels[relation] : '关联单位'} · ${other}`,
    met: `与${other}同场的项目`,
  }[basis];
}

function History({ slice }: { slice: HistorySlice }) {
  const { page, turnTo } = useAddressFields();
  const navigate = useNavigate();
  const query = useHistory({ ...slice, page, size: pageSize });
  const name = query.data?.name;
  useTabTitle(name && `历史 · ${name}`);

  const actions = name && (
    <>
      <Button variant="outlined" component={Link} to={profileAddress(slice.id)}>
        企业详情
      </Button>
      {slice.basis === 'named' && (
        <Button
          variant="outlined"
          component={Link}
          to={searchAddress({ ...emptyQuery('notice'), parties: [{ role: slice.side, name }] })}
        >
          继续筛选或导出
        </Button>
      )}
    </>
  );

  const sides = (
    <ToggleButtonGroup
      aria-label="历史类别"
      value={slice.basis === 'named' ? slice.side : null}
      exclusive
    >
      {dealSide.options.map((side) => (
        <ToggleButton
          key={side}
          value={side}
          onClick={() => void navigate(historyAddress(slice.id, { side }))}
        >
          {sideLabels[side]}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );

  return (
    <PageLayout title={name ?? '招投标历史'} actions={actions}>
      {sides}
      <QueryState query={query}>
        {({ total, items, other, truncated }) => (
          <Panel
            flush
            title={`${describeSlice(slice, other?.name)}：${truncated ? '最近' : '共'} ${formatCount(total)} 条公告`}
          >
            <NoticeList
              items={items}
              empty={<Empty title="没有这类公告" hint="可切换上方的类别，或查看企业详情。" />}
            />
            <Pager total={total} size={pageSize} page={page} onChange={turnTo} />
          </Panel>
        )}
      </QueryState>
    </PageLayout>
  );
}

export default function HistoryPage() {
  const slice = sliceIn(useAddressFields().params);
  return slice ? <History slice={slice} /> : <NoOrganisation />;
}
