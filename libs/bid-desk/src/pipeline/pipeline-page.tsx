import Button from '@mui/material/Button';
import { closedBidStages, openBidStages, type BidStage } from '@tw/contract-bid-desk';
import {
  ChoiceFilter,
  FilterBar,
  PageLayout,
  Pager,
  Panel,
  QueryState,
  Toggles,
  useListFilters,
} from '@tw/ui';
import { id, sumOf } from '@tw/vocabulary';
import { useState } from 'react';
import { live, useCards } from '../desk-calls';
import { CalendarDialog } from './calendar-dialog';
import { NoCards } from './no-cards';
import { PipelineTable } from './pipeline-table';

const size = 50;

export default function PipelinePage() {
  const { filters, setFilter, bind, page, onPage } = useListFilters('view', 'owner');
  const [showsCalendar, setShowsCalendar] = useState(false);
  const view = filters.view === 'closed' ? 'closed' : 'open';
  const ownerId = id.safeParse(Number(filters.owner)).data;
  const query = useCards({ view, ownerId, page, size }, live);
  const { counts, team = [] } = query.data ?? {};
  const countOf = (stages: BidStage[]) => counts && sumOf(stages, (stage) => counts[stage]);

  const calendarButton = (
    <Button variant="outlined" onClick={() => setShowsCalendar(true)}>
      提醒与日历
    </Button>
  );

  return (
    <PageLayout
      title="投标看板"
      description="本企业的账号共用；公告变更时日期自动更新，出结果后自动结束"
      actions={calendarButton}
    >
      <Panel flush>
        <FilterBar>
          <Toggles
            label="范围"
            choices={{
              open: <>进行中 {countOf(openBidStages)}</>,
              closed: <>已结束 {countOf(closedBidStages)}</>,
            }}
            value={view}
            onChange={(chosen) => setFilter('view', chosen)}
          />
          {(team.length > 1 || ownerId) && (
            <ChoiceFilter
              label="负责人"
              choices={Object.fromEntries(team.map(({ userId, name }) => [userId, name]))}
              {...bind('owner')}
            />
          )}
        </FilterBar>
        <QueryState query={query}>
          {({ total, items, counts }) =>
            total === 0 ? (
              <NoCards title={view === 'open' ? '没有进行中的项目' : '还没有结束的项目'} />
            ) : (
              <>
                <PipelineTable cards={items} counts={counts} />
                <Pager total={total} size={size} page={page} onChange={onPage} />
              </>
            )
          }
        </QueryState>
      </Panel>
      {showsCalendar && <CalendarDialog onClose={() => setShowsCalendar(false)} />}
    </PageLayout>
  );
}
