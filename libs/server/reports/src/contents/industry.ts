import {
  comparisonChart,
  describeSize,
  formatMeasure,
  marketCharts,
  tallyMeasures,
  whyNotCompared,
} from '@tw/charts';
import type { MarketAnalysis } from '@tw/contract-insight';
import { longestReportTitle } from '@tw/contract-reports';
import { describeQuery, describeRegions, type NoticeQuery } from '@tw/vocabulary';
import {
  chaptersOf,
  chartBlocks,
  conclusionOf,
  type Block,
  type Chapters,
  type Contents,
} from './blocks';

interface Figures {
  market: MarketAnalysis;
  query: NoticeQuery;
  charts: ReturnType<typeof marketCharts>;
}

function overview({ market, charts }: Figures): Block[] {
  const findings = [
    conclusionOf(charts.regions),
    conclusionOf(charts.industries),
    conclusionOf(charts.winners),
    conclusionOf(charts.discounts),
  ];
  return [
    {
      type: 'stats',
      stats: Object.values(tallyMeasures).map(({ label, unit, of }) => ({
        label,
        value: formatMeasure(of(market.size), unit),
      })),
    },
    { type: 'caption', text: describeSize(market.basis) },
    ...findings.flatMap((text): Block[] => (text ? [{ type: 'text', text }] : [])),
  ];
}

export const industryChapters: Chapters<Figures> = {
  市场概况: overview,
  走势: ({ charts, market: { comparison }, query }) => [
    ...chartBlocks(charts.trend),
    ...(comparison.status === 'compared'
      ? chartBlocks(comparisonChart(comparison, query))
      : [{ type: 'caption', text: whyNotCompared[comparison.status] } as const]),
  ],
  市场结构: ({ charts }) => [
    ...chartBlocks(charts.regions),
    ...chartBlocks(charts.industries),
    ...chartBlocks(charts.bands),
  ],
  竞争格局: ({ charts }) => [
    ...chartBlocks(charts.winners),
    ...chartBlocks(charts.owners),
    ...chartBlocks(charts.agents),
  ],
  价格: ({ charts }) => [
    ...chartBlocks(charts.discounts),
    ...chartBlocks(charts.deepestDiscounts, ({ noticeId }) => noticeId),
  ],
  口径: () => [
    {
      type: 'text',
      text: '全部数字由本站已收录的公告算出，不代表整个市场。中标按标段计；按费率报价或金额待核的中标计入次数，不计入金额。',
    },
  ],
};

export function industryTitle({ regions, industries, keywords, anyWords }: NoticeQuery) {
  const trade = [...industries, ...keywords, ...anyWords].slice(0, 3).join('、') || '招投标';
  return `${describeRegions(regions)}${trade}市场`.slice(0, longestReportTitle);
}

const longestScope = 200;

export function industryContents(market: MarketAnalysis, query: NoticeQuery): Contents {
  const conditions = describeQuery(query).join('；') || '全部公告';
  const [first, last] = [market.trend[0], market.trend.at(-1)];
  return {
    title: industryTitle(query),
    scope: [
      `条件：${conditions.length > longestScope ? `${conditions.slice(0, longestScope)}…` : conditions}`,
      ...(first && last ? [`公告发布于 ${first.from} 至 ${last.to}`] : []),
    ].join('\n'),
    chapters: chaptersOf(industryChapters, { market, query, charts: marketCharts(market) }),
  };
}
