import type { MarketAnalysis } from '@tw/contract';
import { formatCount } from '@tw/ui';
import { ChartPanel, formatMeasure } from '@tw/ui/charts';
import { partyAddress } from './addresses';
import type { MarketProps } from './market-size';
import { winnersNote, tallied, won } from './measures';

function describeConcentration({
  firms,
  top5,
  top10,
  hhi,
}: NonNullable<MarketAnalysis['concentration']>) {
  const degree = hhi < 1000 ? '分散' : hhi <= 1800 ? '中度集中' : '高度集中';
  const [five, ten] = [top5, top10].map((share) => formatMeasure(share, 'share'));
  return `市场${degree}：${formatCount(firms)} 家有金额的中标单位中，前 5 家占 ${five}，前 10 家占 ${ten}，集中度指数（HHI）${formatCount(hhi)}。`;
}

export function LeaderCharts({ market, query }: MarketProps) {
  const parties = [
    { role: 'owner', dimension: '业主', rows: market.owners },
    { role: 'agent', dimension: '代理机构', rows: market.agents },
  ] as const;
  return (
    <>
      <ChartPanel
        title="主要中标单位"
        kind="bar"
        dimension="中标单位"
        rows={market.winners}
        labelOf={({ name }) => name}
        linkOf={({ name }) => partyAddress(query, 'winner', name)}
        measures={[won.split, won.share, won.wins, won.whole]}
        basis={market.winBasis}
        conclusion={market.concentration && describeConcentration(market.concentration)}
        note={winnersNote}
      />
      {parties.map(({ role, dimension, rows }) => (
        <ChartPanel
          key={role}
          title={`主要${dimension}`}
          kind="bar"
          dimension={dimension}
          rows={rows}
          labelOf={({ name }) => name}
          linkOf={({ name }) => partyAddress(query, role, name)}
          measures={[tallied.projects, tallied.notices, tallied.budget, tallied.award]}
          basis={market.basis}
          note="按项目数排列。"
        />
      ))}
    </>
  );
}
