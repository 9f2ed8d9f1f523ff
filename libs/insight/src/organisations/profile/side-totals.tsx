import { sideTotals } from '@tw/charts';
import type { SideAnalysis } from '@tw/contract-insight';
import { Panel } from '@tw/ui';
import { Stats } from '../../stats';
import { historyAddress } from '../addresses';

export function SideTotals({ id, analysis }: { id: number; analysis: SideAnalysis }) {
  const { side } = analysis;
  const { named, deals, amount, note } = sideTotals(analysis);
  const to = historyAddress(id, { side, basis: 'deals' });

  return (
    <Panel>
      <Stats
        stats={[
          { ...named, to: historyAddress(id, { side }) },
          { ...deals, to },
          { ...amount, to },
        ]}
        note={note}
      />
    </Panel>
  );
}
