import type { MarketAnalysis, MarketGroup } from '@tw/contract-insight';
import { formatCount, type NoticeQuery } from '@tw/vocabulary';
import type { Chart } from './figures';
import {
  describeChanges,
  describeConcentration,
  describeDiscounts,
  describeLargest,
  groupLabel,
  type Comparison,
} from './market-conclusions';
import { tallyMeasures, winMeasures, winnersNote } from './market-measures';

const { notices, projects, budget, award } = tallyMeasures;

const bars = <Row>(chart: Omit<Chart<Row>, 'kind'>): Chart<Row> => ({ ...chart, kind: 'bar' });

export const whyNotCompared = {
  undated: '这些公告没有发布时间，无法比较。',
  beyondReach: '上一期早于您可查看的范围，无法比较。请缩短发布时间。',
};

export function comparisonChart(comparison: Comparison, { publishedFrom }: NoticeQuery) {
  const { current, previous, withoutAmount } = comparison;
  return bars({
    title: '与上期相比',
    dimension: '期间',
    rows: [current, previous],
    labelOf: (period) => `${period === current ? '本期' : '上期'} ${period.from} 至 ${period.to}`,
    measures: [notices, projects, budget, award],
    basis: { notices: current.notices + previous.notices, withoutAmount },
    conclusion: describeChanges(comparison),
    note: `${publishedFrom ? '' : '未选开始日期，本期取截至最新一条公告的 90 天。'}两期收录的来源不同时，差别不代表市场的变化。`,
  });
}

function discountCharts(market: MarketAnalysis) {
  const { discounts } = market;
  const basis = { notices: discounts.notices, withoutAmount: 0 };
  const setAside = `另有 ${formatCount(discounts.incomparable)} 个项目两者相差悬殊，或部分标段尚未定标、没有金额，未列入。`;
  return {
    discounts: bars({
      title: '中标价下浮',
      dimension: '下浮率',
      rows: discounts.projects > 0 ? discounts.bands : [],
      labelOf: ({ label }) => label,
      measures: [{ label: '项目数', unit: 'count', of: (band) => band.projects }],
      basis,
      conclusion: describeDiscounts(market),
      note: `只比较所选公告中预算与中标金额俱全的项目。${discounts.incomparable > 0 ? setAside : ''}`,
    }),
    deepestDiscounts: bars({
      title: '下浮最多的项目',
      dimension: '项目',
      rows: discounts.deepest,
      labelOf: ({ title }) => title,
      measures: [
        { label: '下浮率', unit: 'share', of: (project) => project.discount },
        { label: '预算金额', unit: 'fen', of: (project) => project.budgetFen },
        { label: '中标金额', unit: 'fen', of: (project) => project.awardFen },
      ],
      basis,
    }),
  };
}

export function marketCharts(market: MarketAnalysis) {
  const { basis, undated } = market;

  const trend: Chart<MarketAnalysis['trend'][number]> = {
    title: '走势',
    kind: 'trend',
    dimension: '时间',
    rows: market.trend,
    labelOf: ({ label }) => label,
    measures: [notices, award, budget, projects],
    basis,
    note: `按发布时间统计，首尾两期可能不完整。${undated > 0 ? `${undated} 条没有发布时间，未列入。` : ''}`,
  };

  const breakdown = (dimension: string, rows: MarketGroup[]) =>
    bars({
      title: `${dimension}分布`,
      dimension,
      rows,
      labelOf: groupLabel,
      measures: [notices, projects, budget, award],
      basis,
      conclusion: describeLargest(rows, basis.notices),
    });

  const leading = (dimension: string, rows: MarketAnalysis['owners']) =>
    bars({
      title: `主要${dimension}`,
      dimension,
      rows,
      labelOf: ({ name }) => name,
      measures: [projects, notices, budget, award],
      basis,
      note: '按项目数排列。',
    });

  return {
    trend,
    regions: breakdown('地区', market.regions),
    industries: breakdown('行业', market.industries),
    bands: bars({
      title: '金额分布',
      dimension: '金额',
      rows: market.bands.some((band) => band.notices > 0) ? market.bands : [],
      labelOf: ({ label }) => label,
      measures: [notices, budget, award],
      basis,
      note: '按中标金额分档，没有时按预算。重复同一金额的公告不计，因此同一金额范围能查到更多公告。',
    }),
    winners: bars({
      title: '主要中标单位',
      dimension: '中标单位',
      rows: market.winners,
      labelOf: ({ name }) => name,
      measures: [winMeasures.split, winMeasures.share, winMeasures.wins, winMeasures.whole],
      basis: market.winBasis,
      conclusion: describeConcentration(market),
      note: winnersNote,
    }),
    owners: leading('业主', market.owners),
    agents: leading('代理机构', market.agents),
    ...discountCharts(market),
  };
}
