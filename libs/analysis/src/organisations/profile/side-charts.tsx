import type { DealVolume, HistorySlice, SideAnalysis } from '@tw/contract';
import { ChartPanel, formatMeasure, type Measure } from '@tw/ui/charts';
import { historyAddress } from '../addresses';
import { withQuietMonths } from './quiet-months';

const amount: Measure<DealVolume> = { label: '金额', unit: 'fen', of: ({ fen }) => fen };
const deals: Measure<DealVolume> = { label: '次数', unit: 'count', of: (row) => row.deals };
const unpriced: Measure<DealVolume> = {
  label: '无金额',
  unit: 'count',
  of: (row) => row.withoutAmount,
};

export function SideCharts({ id, analysis }: { id: number; analysis: SideAnalysis }) {
  const { side, total, concentration, suspect } = analysis;
  const counterpart = side === 'winner' ? '客户' : '供应商';
  const behind = (slice: Partial<HistorySlice>) =>
    historyAddress(id, { side, basis: 'deals', ...slice });
  const basis = { notices: total.notices, withoutAmount: total.noticesWithoutAmount };
  const note = suspect.length > 0 && '含上方标出的异常金额。';
  const labelOf = ({ key }: { key: string | null }) => key ?? '未知';

  return (
    <>
      <ChartPanel
        title={side === 'winner' ? '中标走势' : '成交走势'}
        kind="trend"
        dimension="月份"
        rows={withQuietMonths(analysis.months)}
        labelOf={labelOf}
        linkOf={({ key }) => behind({ month: key ?? '' })}
        measures={[deals, amount, unpriced]}
        basis={basis}
        note={note}
      />
      <ChartPanel
        title={`主要${counterpart}`}
        kind="bar"
        dimension={counterpart}
        rows={analysis.counterparts}
        labelOf={({ name }) => name}
        linkOf={(other) => behind({ other: other.id })}
        measures={[amount, deals, unpriced]}
        basis={basis}
        conclusion={
          concentration &&
          `最大的${counterpart}占 ${formatMeasure(concentration.top1, 'share')}，前三名占 ${formatMeasure(concentration.top3, 'share')}（按 ${concentration.deals} 次有金额的成交，联合体算一家，不含异常金额）。`
        }
        note={note}
      />
      {(['region', 'industry'] as const).map((field) => {
        const dimension = field === 'region' ? '地区' : '行业';
        const rows = field === 'region' ? analysis.regions : analysis.industries;
        return (
          <ChartPanel
            key={field}
            title={`${dimension}分布`}
            kind="bar"
            dimension={dimension}
            rows={rows}
            labelOf={labelOf}
            linkOf={({ key }) => behind({ [field]: key ?? '' })}
            measures={[amount, deals, unpriced]}
            basis={basis}
            note={note}
          />
        );
      })}
    </>
  );
}
