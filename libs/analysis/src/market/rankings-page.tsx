import Box from '@mui/material/Box';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { endpoint } from '@tw/api';
import { rankMarket, type MarketOrder, type NoticeQuery } from '@tw/contract';
import { PageLayout, QueryState } from '@tw/ui';
import { useState } from 'react';
import { MarketFilters } from './market-filters';
import { NoNotices } from './no-notices';
import { OutlierAlert } from './outlier-alert';
import { rankedRoles, RankingTable, type RankedRole } from './ranking-table';
import { useMarketScope } from './use-market-scope';

const { useQuery: useRankings } = endpoint(rankMarket).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

export default function RankingsPage() {
  const { query, withOutliers, by, change } = useMarketScope();
  const [role, setRole] = useState<RankedRole>('winner');
  const ranked = useRankings({ query, withOutliers, by });
  const changeQuery = (next: NoticeQuery) => change({ query: next });

  return (
    <PageLayout
      title="行业排行"
      description="按行业、地区和时间，列出前 50 名中标单位、业主和代理机构。"
    >
      <MarketFilters query={query} onChange={changeQuery} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'space-between',
          gap: 1,
          '& > *': { bgcolor: 'background.paper' },
        }}
      >
        <ToggleButtonGroup
          exclusive
          aria-label="榜单"
          value={role}
          onChange={(_, next: RankedRole | null) => next && setRole(next)}
        >
          {Object.entries(rankedRoles).map(([value, label]) => (
            <ToggleButton key={value} value={value}>
              {label}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <ToggleButtonGroup
          exclusive
          aria-label="排名依据"
          value={by}
          onChange={(_, next: MarketOrder | null) => next && change({ by: next })}
        >
          <ToggleButton value="amount">按金额</ToggleButton>
          <ToggleButton value="count">按数量</ToggleButton>
        </ToggleButtonGroup>
      </Box>
      <QueryState query={{ ...ranked, data: ranked.currentData }}>
        {(rankings) =>
          rankings.basis.notices === 0 ? (
            <NoNotices onChange={changeQuery} />
          ) : (
            <>
              <OutlierAlert
                flagged={rankings}
                counted={withOutliers}
                onChange={(counted) => change({ withOutliers: counted })}
              />
              <RankingTable rankings={rankings} query={query} of={role} by={by} />
            </>
          )
        }
      </QueryState>
    </PageLayout>
  );
}
