import { endpoint } from '@tw/api';
import { listOpenings } from '@tw/contract-bid-desk';
import { AreaPicker, queryFromParams } from '@tw/notice-screens';
import { PageLayout, QueryState } from '@tw/ui';
import { useSearchParams } from 'react-router';
import { HoldingsPanel } from './holdings-panel';
import { OpeningsPanel, type Measure } from './openings-panel';

const { useQuery: useOpenings } = endpoint(listOpenings).query({ provides: ['Company'] });

export default function OpeningsPage() {
  const [params, setParams] = useSearchParams();
  const { regions } = queryFromParams(params);
  const by: Measure = params.get('by') === 'budgetFen' ? 'budgetFen' : 'notices';
  const openings = useOpenings({ regions, by });

  return (
    <PageLayout
      title="资质机会"
      description="用近一年的招标公告算一算：再办一项资质，或升一级，能多投多少标。"
      actions={<AreaPicker value={regions} onChange={(next) => setParams({ regions: next, by })} />}
    >
      <QueryState query={openings}>
        {(found) => (
          <>
            <HoldingsPanel {...found} />
            <OpeningsPanel
              found={found}
              by={by}
              onOrder={(next) => setParams({ regions, by: next })}
            />
          </>
        )}
      </QueryState>
    </PageLayout>
  );
}
