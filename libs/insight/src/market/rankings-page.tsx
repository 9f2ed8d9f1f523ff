import { endpoint } from '@tw/api';
import { rankMarket } from '@tw/contract-insight';
import { Inline, PageLayout, QueryState, Toggles } from '@tw/ui';
import type { NoticeQuery } from '@tw/vocabulary';
import { useState } from 'react';
import { MarketFilters } from './market-filters';
import { NoNotices } from './no-notices';
import { rankedRoles, RankingTable, type RankedRole } from './ranking-table';
import { useMarketScope } from './use-market-scope';

const { useQuery: useRankings } = endpoint(rankMarket).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

export default function RankingsPage() {
  const { query, by, change } = useMarketScope();
  const [role, setRole] = useState<RankedRole>('winner');
  const ranked = useRankings({ query, by });
  const changeQuery = (next: NoticeQuery) => change({ query: next });

  return (
    <PageLayout
      title="行业排行"
      description="按行业、地区和时间，列出前 50 名中标单位、业主和代理机构。"
    >
      <MarketFilters query={query} onChange={changeQuery} />
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Toggles label="榜单" choices={rankedRoles} value={role} onChange={setRole} />
        <Toggles
          label="排名依据"
          choices={{ amount: '按金额', count: '按数量' }}
          value={by}
          onChange={(next) => change({ by: next })}
        />
      </Inline>
      <QueryState query={{ ...ranked, data: ranked.currentData }}>
        {(rankings) =>
          rankings.basis.notices === 0 ? (
            <NoNotices onChange={changeQuery} />
          ) : (
            <RankingTable rankings={rankings} query={query} of={role} by={by} />
          )
        }
      </QueryState>
    </PageLayout>
  );
}
