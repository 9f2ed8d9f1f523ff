import {
  dealSideLabels,
  formatMeasure,
  relationsOfSide,
  shortlistingsNote,
  sideCharts,
  sideTotals,
} from '@tw/charts';
import {
  fewestCases,
  relationLabels,
  type OrganisationProfile,
  type SideAnalysis,
} from '@tw/contract-insight';
import type { Portrait } from '@tw/server-insight';
import { formatCount, partyLabels, shanghaiDay } from '@tw/vocabulary';
import {
  chaptersOf,
  chartBlocks,
  type Block,
  type Chapters,
  type Contents,
  type Table,
} from './blocks';

const dayOrDash = (instant: number | null) => (instant === null ? '—' : shanghaiDay(instant));

const listing = (title: string, table: Table): Block[] =>
  table.rows.length > 0
    ? [
        { type: 'heading', text: title },
        { type: 'table', ...table },
      ]
    : [];

function totals(analysis: SideAnalysis): Block[] {
  const { named, deals, amount, note } = sideTotals(analysis);
  return [
    { type: 'heading', text: dealSideLabels[analysis.side] },
    { type: 'stats', stats: [named, deals, amount] },
    { type: 'caption', text: note },
  ];
}

function shortlistings({
  listed,
  decided,
  won,
  rate,
}: OrganisationProfile['shortlistings']): Block[] {
  if (listed === 0) return [];
  const thin = `已有结果的项目不足 ${fewestCases} 个，不计算中标率。`;
  return [
    { type: 'heading', text: '入围后中标率' },
    {
      type: 'stats',
      stats: [
        { label: '入围项目', value: formatCount(listed) },
        { label: '已有结果', value: formatCount(decided) },
        { label: '其中中标', value: formatCount(won) },
        { label: '中标率', value: rate === null ? '样本不足' : formatMeasure(rate, 'share') },
      ],
    },
    { type: 'caption', text: shortlistingsNote + (rate === null ? thin : '') },
  ];
}

/** These charts for each side with a deal, saying which side where there are several. */
const charted =
  (blocksOf: (charts: ReturnType<typeof sideCharts>) => Block[]) =>
  ({ profile }: Portrait) => {
    const sides = profile.sides.filter(({ total }) => total.deals > 0);
    return sides.flatMap((analysis) =>
      blocksOf(sideCharts(analysis)).map((block) =>
        block.type === 'heading' && sides.length > 1
          ? { ...block, text: `${block.text}（${dealSideLabels[analysis.side]}）` }
          : block,
      ),
    );
  };

function relations({ profile, relations: all }: Portrait) {
  const kinds = new Set(profile.sides.flatMap(({ side }) => relationsOfSide[side]));
  return [...kinds].flatMap((kind) =>
    listing(`常见${relationLabels[kind]}`, {
      columns: [
        { title: '单位', share: 6 },
        { title: '共同项目', share: 1, figure: true },
        { title: '公告', share: 1, figure: true },
      ],
      rows: all
        .filter(({ relation }) => relation === kind)
        .map(({ name, projects, notices }) => ({
          cells: [name, formatCount(projects), formatCount(notices)],
        })),
    }),
  );
}

function register({ profile: { credit, qualifications } }: Portrait): Block[] {
  if (credit.length + qualifications.length === 0)
    return [{ type: 'caption', text: '已导入的资质名录中没有该企业，这不表示它没有资质。' }];
  const columns = (...titles: string[]) =>
    titles.map((title, at) => ({ title, share: at === 0 ? 4 : 1 }));
  return [
    ...listing('信用评价', {
      columns: columns('评价类别', '信用分', '信用等级'),
      rows: credit.map(({ category, score, grade }) => ({
        cells: [category ?? '综合', `${score ?? '—'}`, grade ?? '—'],
      })),
    }),
    ...listing('资质', {
      columns: columns('资质', '等级', '有效期至'),
      rows: qualifications.map(({ name, grade, validUntil }) => ({
        cells: [name, grade ?? '—', dayOrDash(validUntil)],
      })),
    }),
  ];
}

const latestDeals = ({ deals }: Portrait) =>
  listing(`最近 ${deals.length} 次`, {
    columns: [
      { title: '公告', share: 7 },
      { title: '身份', share: 1.8 },
      { title: '客户或供应商', share: 5 },
      { title: '发布日期', share: 2.2 },
      { title: '金额', share: 2.6, figure: true },
    ],
    rows: deals.map(({ side, noticeId, title, counterparts, publishedAt, fen, shared }) => ({
      cells: [
        title,
        partyLabels[side],
        counterparts.join('、') || '—',
        dayOrDash(publishedAt),
        formatMeasure(fen, 'fen') + (shared ? '\n联合体' : ''),
      ],
      noticeId,
    })),
  });

export const enterpriseChapters: Chapters<Portrait> = {
  企业概况: ({ profile }) => [
    ...profile.sides.flatMap(totals),
    ...shortlistings(profile.shortlistings),
  ],
  业绩走势: charted(({ months }) => chartBlocks(months)),
  客户与供应商: charted(({ counterparts }) => chartBlocks(counterparts)),
  地区与行业: charted(({ regions, industries }) => [
    ...chartBlocks(regions),
    ...chartBlocks(industries),
  ]),
  对手与伙伴: relations,
  资质与信用: register,
  最近成交: latestDeals,
};

export function enterpriseContents(portrait: Portrait): Contents {
  const { name, notices, truncated } = portrait.profile;
  return {
    title: name,
    scope: `依据本站已收录的 ${formatCount(notices)} 条公告，不代表其全部业绩。${truncated ? '该企业的项目很多，只统计了最近的一部分。' : ''}`,
    chapters: chaptersOf(enterpriseChapters, portrait),
  };
}
