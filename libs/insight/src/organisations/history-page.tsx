import { endpoint } from '@tw/api';
import {
  listOrganisationHistory,
  relationLabels,
  type DealSide,
  type HistorySlice,
} from '@tw/contract-insight';
import { emptyQuery, searchAddress } from '@tw/notice-screens';
import { ButtonLink, PageLayout, QueryState, Toggles, useListFilters, useTabTitle } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useNavigate, useSearchParams } from 'react-router';
import { NoticesPanel } from '../notices-panel';
import { historyAddress, profileAddress, sliceIn } from './addresses';
import { NoOrganisation } from './no-organisation';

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
  const paging = useListFilters();
  const navigate = useNavigate();
  const query = useHistory({ ...slice, page: paging.page, size: paging.size });
  const name = query.data?.name;
  useTabTitle(name && `历史 · ${name}`);

  const actions = name && (
    <>
      <ButtonLink variant="outlined" to={profileAddress(slice.id)}>
        企业详情
      </ButtonLink>
      {slice.basis === 'named' && (
        <ButtonLink
          variant="outlined"
          to={searchAddress({ ...emptyQuery('notice'), parties: [{ role: slice.side, name }] })}
        >
          继续筛选或导出
        </ButtonLink>
      )}
    </>
  );

  return (
    <PageLayout title={name ?? '招投标历史'} actions={actions}>
      <Toggles
        label="历史类别"
        choices={sideLabels}
        value={slice.basis === 'named' ? slice.side : null}
        onChange={(side) => void navigate(historyAddress(slice.id, { side }))}
      />
      <QueryState query={query}>
        {({ total, items, other, truncated }) => (
          <NoticesPanel
            title={`${describeSlice(slice, other?.name)}：${truncated ? '最近' : '共'} ${formatCount(total)} 条公告`}
            total={total}
            items={items}
            paging={paging}
            hint="可切换上方的类别，或查看企业详情。"
          />
        )}
      </QueryState>
    </PageLayout>
  );
}

export default function HistoryPage() {
  const slice = sliceIn(useSearchParams()[0]);
  return slice ? <History slice={slice} /> : <NoOrganisation />;
}
