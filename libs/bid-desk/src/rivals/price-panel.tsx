import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { getPriceGuide } from '@tw/contract-bid-desk';
import { Panel, QueryState, useRight, type SlotProps } from '@tw/ui';
import { judgedKinds } from '@tw/vocabulary';
import { UpgradePanel } from '../upgrade-panel';
import { Comparison } from './price-comparison';

const { useQuery: usePrices } = endpoint(getPriceGuide).query({ quiet: true });

const title = '报价参考';

function Prices({ id }: { id: number }) {
  const query = usePrices({ id });
  return (
    <Panel title={title}>
      <QueryState query={query}>
        {({ budgetFen, againstBudget, againstOtherBids }) => (
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
            <Comparison yardstick="预算" comparison={againstBudget} ownFen={budgetFen} />
            <Comparison yardstick="其他候选人均价" comparison={againstOtherBids} />
          </Box>
        )}
      </QueryState>
    </Panel>
  );
}

export default function PricePanel({ notice }: SlotProps['noticePanels']) {
  const hasDesk = useRight('bidDesk');
  const isAllowed = useRight('priceGuidance');
  if (!judgedKinds.includes(notice.kind)) return null;
  if (isAllowed) return <Prices id={notice.id} />;
  // Without the desk, the panel above already offers an upgrade.
  if (!hasDesk) return null;
  return (
    <UpgradePanel title={title} lacking="priceGuidance">
      升级后可查看同类项目的中标价比预算、比其他候选人低多少，以及每个项目的原始公告。
    </UpgradePanel>
  );
}
