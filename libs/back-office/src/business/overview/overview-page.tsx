import Box from '@mui/material/Box';
import { getBusinessOverview, type BusinessOverview } from '@tw/contract-office';
import { PageLayout, QueryState, Toggles, useListFilters } from '@tw/ui';
import { formatCount, formatPrice } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { daysOf, spans } from '../spans';
import { DailyPanel } from './daily-panel';
import { Figures } from './figures';
import { RenewalsPanel } from './renewals-panel';
import { SetUpPanel } from './set-up-panel';
import { UsagePanels } from './usage-panels';

const useOverview = staffQuery(getBusinessOverview);

const columns = (least: string) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fit, minmax(min(100%, ${least}), 1fr))`,
  gap: 2,
});

function Overview({ overview }: { overview: BusinessOverview }) {
  const { toSetUp, daily, money, renewals } = overview;
  return (
    <>
      {toSetUp.length > 0 && <SetUpPanel steps={toSetUp} />}
      <Figures overview={overview} />
      {daily.length > 1 && (
        <Box sx={columns('20rem')}>
          <DailyPanel
            title="每日注册"
            days={daily.map(({ day, signUps }) => ({ day, value: signUps }))}
            format={(count) => `${formatCount(count)} 个`}
          />
          {money && (
            <DailyPanel
              title="每日净收入"
              days={daily.map(({ day, revenueFen }) => ({ day, value: revenueFen ?? 0 }))}
              format={formatPrice}
            />
          )}
        </Box>
      )}
      <Box sx={columns('15rem')}>
        <UsagePanels overview={overview} />
      </Box>
      <RenewalsPanel renewals={renewals} />
    </>
  );
}

export default function OverviewPage() {
  const { filters, setFilter } = useListFilters('days');
  const days = daysOf(filters.days) ?? 30;
  const query = useOverview({ days });
  const span = (
    <Toggles<string>
      label="统计时段"
      choices={spans}
      value={String(days)}
      onChange={(chosen) => setFilter('days', chosen)}
    />
  );
  return (
    <PageLayout title="经营概览" actions={span}>
      <QueryState query={query}>{(overview) => <Overview overview={overview} />}</QueryState>
    </PageLayout>
  );
}
