import { endpoint } from '@tw/api';
import type { OutputOf } from '@tw/contract';
import { getMyMarketTrend, trendWeeks } from '@tw/contract-insight';
import { Picker, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { ChartPanel } from '../charts';
import { periodAddress } from '../market/addresses';

const { useQuery: useTrend } = endpoint(getMyMarketTrend).query({
  provides: ['Notices', 'Subscriptions', 'Marks'],
  quiet: true,
});

const title = '我的市场走势';

interface Props {
  trend: OutputOf<typeof getMyMarketTrend>;
  onChoose: (subscriptionId: number) => void;
}

function Trend({ trend: { choices, chosen, query, basis, weeks }, onChoose }: Props) {
  const choice = choices.length > 1 && (
    <Picker
      label="订阅"
      options={choices}
      labelOf={({ name }) => name}
      value={choices.find(({ id }) => id === chosen?.id)}
      onChange={({ id }) => onChoose(id)}
    />
  );
  const counted = chosen ? `按订阅“${chosen.name}”的条件` : '还没有招标订阅，按全部公告';
  return (
    <ChartPanel
      title={title}
      kind="trend"
      controls={choice}
      dimension="一周截至"
      rows={basis.notices > 0 ? weeks : []}
      labelOf={({ to }) => to.slice(5)}
      linkOf={(week) => periodAddress(query, week)}
      measures={[{ label: '每周公告数', unit: 'count', of: ({ notices }) => notices }]}
      basis={basis}
      note={`${counted}统计最近 ${trendWeeks} 周。`}
    />
  );
}

export default function TrendCard() {
  const [subscriptionId, choose] = useState<number>();
  const trend = useTrend({ subscriptionId }, { refetchOnMountOrArgChange: true });
  if (trend.data) return <Trend trend={trend.data} onChoose={choose} />;
  return (
    <Panel title={title}>
      <QueryState query={trend}>{() => null}</QueryState>
    </Panel>
  );
}
