import { endpoint } from '@tw/api';
import {
  forecastBasisLabels,
  forecastSourceLabels,
  forecastStatusLabels,
  listForecasts,
  type Forecast,
  type ForecastStatus,
} from '@tw/contract-insight';
import { AreaPicker, describePlace } from '@tw/notice-screens';
import {
  Aside,
  ChoiceFilter,
  FilterBar,
  PagedTable,
  PageLayout,
  Panel,
  SearchFilter,
  TextLink,
  ViewTabs,
  type Column,
} from '@tw/ui';
import { formatMoney, industry } from '@tw/vocabulary';
import { forecastPath } from '@tw/contract';
import { useForecastFilter } from './use-forecast-filter';
import { amountLabels } from './wording';

const { useQuery: useForecasts } = endpoint(listForecasts).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

const industries = Object.fromEntries(industry.options.map((name) => [name, name]));

const hints: Record<ForecastStatus, string> = {
  ahead: '试试放宽条件，或看看已过窗口、仍未见招标的项目。',
  overdue: '窗口已过、仍未收录到招标公告的项目会列在这里。',
  tendered: '预测的项目一旦收录到招标公告，就会移到这里。',
};

const columns: Column<Forecast>[] = [
  {
    title: '项目',
    wraps: true,
    cell: (forecast) => (
      <>
        <TextLink to={forecastPath(forecast)}>{forecast.title}</TextLink>
        <Aside>{[describePlace(forecast), forecast.buyer].filter(Boolean).join(' · ')}</Aside>
      </>
    ),
  },
  {
    title: '预计招标时间',
    cell: (forecast) => (
      <>
        {forecast.from} 至 {forecast.to}
        <Aside>{forecastBasisLabels[forecast.basis]}</Aside>
      </>
    ),
  },
  {
    title: '依据',
    wraps: true,
    cell: ({ source, quote }) => (
      <>
        {forecastSourceLabels[source]}
        {quote && <Aside>“{quote}”</Aside>}
      </>
    ),
  },
  {
    title: '金额',
    align: 'right',
    cell: ({ amountFen, source }) =>
      amountFen === null ? null : (
        <>
          {formatMoney(amountFen)}
          <Aside>{amountLabels[source]}</Aside>
        </>
      ),
  },
];

export default function ForecastsPage() {
  const { filter, bind, setFilter, ...paging } = useForecastFilter();
  const forecasts = useForecasts(filter);
  return (
    <PageLayout
      title="项目预测"
      description="已有意向或已获批、尚未招标的项目，以及即将到期的服务合同。时间是估计，请看依据。"
    >
      <Panel flush>
        <ViewTabs
          label="预测状态"
          value={filter.status}
          choices={forecastStatusLabels}
          onChange={(status) => setFilter('status', status)}
        />
        <FilterBar>
          <SearchFilter label="项目或业主" {...bind('keyword')} />
          <ChoiceFilter label="依据" choices={forecastSourceLabels} {...bind('source')} />
          <ChoiceFilter label="行业" choices={industries} {...bind('industry')} />
          <AreaPicker
            withCounties={false}
            value={filter.regions}
            onChange={(regions) => setFilter('regions', regions.join())}
          />
        </FilterBar>
        <PagedTable
          label="项目预测"
          query={forecasts}
          columns={columns}

          paging={paging}
          empty={{ title: '没有符合条件的预测', hint: hints[filter.status] }}
        />
      </Panel>
    </PageLayout>
  );
}
