import { describeSize, formatMeasure, tallyMeasures } from '@tw/charts';
import type { MarketAnalysis } from '@tw/contract-insight';
import { searchAddress } from '@tw/notice-screens';
import { Panel, TextLink } from '@tw/ui';
import type { NoticeQuery } from '@tw/vocabulary';
import { Stats } from '../stats';

interface Props {
  market: MarketAnalysis;
  query: NoticeQuery;
}

export function MarketSize({ market, query }: Props) {
  const notices = <TextLink to={searchAddress(query)}>查看公告</TextLink>;
  return (
    <Panel title="市场规模" actions={notices}>
      <Stats
        stats={Object.values(tallyMeasures).map(({ label, unit, of }) => ({
          label,
          value: formatMeasure(of(market.size), unit),
        }))}
        note={describeSize(market.basis)}
      />
    </Panel>
  );
}
