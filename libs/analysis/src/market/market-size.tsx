import {
  describeSize,
  formatMeasure,
  tallyMeasures,
  type MarketAnalysis,
  type NoticeQuery,
} from '@tw/contract';
import { Panel, searchAddress, TextLink } from '@tw/ui';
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
