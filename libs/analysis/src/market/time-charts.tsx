import Typography from '@mui/material/Typography';
import { Panel } from '@tw/ui';
import { ChartPanel, formatMeasure, isThin } from '@tw/ui/charts';
import { periodAddress } from './addresses';
import type { MarketProps } from './market-size';
import { tallied } from './measures';

export function TrendChart({ market: { trend, basis, undated }, query }: MarketProps) {
  return (
    <ChartPanel
      title="走势"
      kind="trend"
      dimension="时间"
      rows={trend}
      labelOf={({ label }) => label}
      linkOf={(period) => periodAddress(query, period)}
      measures={[tallied.notices, tallied.award, tallied.budget, tallied.projects]}
      basis={basis}
      note={`按发布时间统计，首尾两期可能不完整。${undated > 0 ? `${undated} 条没有发布时间，未列入。` : ''}`}
    />
  );
}

const notCompared = {
  undated: '这些公告没有发布时间，无法比较。',
  beyondReach: '上一期早于您可查看的范围，无法比较。请缩短发布时间。',
  tooLarge: '上一期的公告太多，无法比较。请缩小范围。',
};

function describeChange(
  label: string,
  now: number | null,
  before: number | null,
  samples: number[],
) {
  const thin = samples.some((notices) => isThin({ notices, withoutAmount: 0 }, 'count'));
  if (thin || now === null || !before) return [];
  if (now === before) return `${label}与上期持平`;
  return `${label}比上期${now > before ? '增加' : '减少'} ${formatMeasure(Math.abs(now / before - 1), 'share')}`;
}

export function ComparisonChart({ market: { comparison }, query }: MarketProps) {
  if (comparison.status !== 'compared') {
    return (
      <Panel title="与上期相比">
        <Typography color="textSecondary">{notCompared[comparison.status]}</Typography>
      </Panel>
    );
  }
  const { current, previous } = comparison;
  const changes = [
    describeChange('公告数', current.notices, previous.notices, [
      current.notices,
      previous.notices,
    ]),
    describeChange('预算金额', current.budgetFen, previous.budgetFen, [
      current.budgets,
      previous.budgets,
    ]),
    describeChange('中标金额', current.awardFen, previous.awardFen, [
      current.awards,
      previous.awards,
    ]),
  ].flat();
  return (
    <ChartPanel
      title="与上期相比"
      kind="bar"
      opensAs="table"
      dimension="期间"
      rows={[current, previous]}
      labelOf={(period) => `${period === current ? '本期' : '上期'} ${period.from} 至 ${period.to}`}
      linkOf={(period) => periodAddress(query, period)}
      measures={[tallied.notices, tallied.projects, tallied.budget, tallied.award]}
      basis={{
        notices: current.notices + previous.notices,
        withoutAmount: comparison.withoutAmount,
      }}
      conclusion={
        changes.length > 0 ? `${changes.join('；')}。` : '至少有一期的样本太少，不作比较。'
      }
      note={`${query.publishedFrom ? '' : '未选开始日期，本期取截至最新一条公告的 90 天。'}两期收录的来源不同时，差别不代表市场的变化。`}
    />
  );
}
