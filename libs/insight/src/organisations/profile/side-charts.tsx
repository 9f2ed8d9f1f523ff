import { sideCharts } from '@tw/charts';
import type { HistorySlice, SideAnalysis } from '@tw/contract-insight';
import { ChartPanel } from '../../charts';
import { historyAddress } from '../addresses';

export function SideCharts({ id, analysis }: { id: number; analysis: SideAnalysis }) {
  const { months, counterparts, regions, industries } = sideCharts(analysis);
  const behind = (slice: Partial<HistorySlice>) =>
    historyAddress(id, { side: analysis.side, basis: 'deals', ...slice });
  return (
    <>
      <ChartPanel {...months} linkOf={({ key }) => behind({ month: key ?? '' })} />
      <ChartPanel {...counterparts} linkOf={(other) => behind({ other: other.id })} />
      <ChartPanel {...regions} linkOf={({ key }) => behind({ region: key ?? '' })} />
      <ChartPanel {...industries} linkOf={({ key }) => behind({ industry: key ?? '' })} />
    </>
  );
}
