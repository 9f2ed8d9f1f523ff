import { industry, type MarketGroup } from '@tw/contract';
import { searchAddress } from '@tw/ui';
import { ChartPanel, formatMeasure } from '@tw/ui/charts';
import { bandAddress, regionAddress } from './addresses';
import type { MarketProps } from './market-size';
import { tallied } from './measures';

const labelOf = ({ name }: MarketGroup) => name?.split('/').at(-1) ?? '未注明';

function describeLargest([first, second]: MarketGroup[], notices: number) {
  if (!first?.name || !second || second.notices >= first.notices) return null;
  return `${labelOf(first)}的公告最多，占 ${formatMeasure(first.notices / notices, 'share')}。`;
}

export function BreakdownCharts({
  market: { regions, industries, bands, basis },
  query,
}: MarketProps) {
  const { notices, projects, budget, award } = tallied;
  return (
    <>
      <ChartPanel
        title="地区分布"
        kind="bar"
        dimension="地区"
        rows={regions}
        labelOf={labelOf}
        linkOf={({ name }) => (name ? regionAddress(query, name) : undefined)}
        measures={[notices, projects, budget, award]}
        basis={basis}
        conclusion={describeLargest(regions, basis.notices)}
      />
      <ChartPanel
        title="行业分布"
        kind="bar"
        dimension="行业"
        rows={industries}
        labelOf={labelOf}
        linkOf={({ name }) =>
          name ? searchAddress({ ...query, industries: [industry.parse(name)] }) : undefined
        }
        measures={[notices, projects, budget, award]}
        basis={basis}
        conclusion={describeLargest(industries, basis.notices)}
      />
      <ChartPanel
        title="金额分布"
        kind="bar"
        dimension="金额"
        rows={bands.some((band) => band.notices > 0) ? bands : []}
        labelOf={({ label }) => label}
        linkOf={(band) => bandAddress(query, band)}
        measures={[notices, budget, award]}
        basis={basis}
        note="按中标金额分档，没有时按预算。重复同一金额的公告不计，因此打开后的列表可能更长。"
      />
    </>
  );
}
