import type { MarketAnalysis, MarketGroup } from '@tw/contract-insight';
import { formatCount } from '@tw/vocabulary';
import { formatMeasure, leastForConclusion } from './figures';

export type Comparison = Extract<MarketAnalysis['comparison'], { status: 'compared' }>;

const percent = (share: number | null) => formatMeasure(share, 'share');

export const groupLabel = ({ name }: MarketGroup) => name?.split('/').at(-1) ?? '未注明';

export function describeLargest([first, second]: MarketGroup[], notices: number) {
  if (!first?.name || !second || second.notices >= first.notices) return null;
  return `${groupLabel(first)}的公告最多，占 ${percent(first.notices / notices)}。`;
}

export function describeConcentration({ concentration }: MarketAnalysis) {
  if (!concentration) return null;
  const { firms, top5, top10, hhi } = concentration;
  const degree = hhi < 1000 ? '分散' : hhi <= 1800 ? '中度集中' : '高度集中';
  return `市场${degree}：${formatCount(firms)} 家有金额的中标单位中，前 5 家占 ${percent(top5)}，前 10 家占 ${percent(top10)}，集中度指数（HHI）${formatCount(hhi)}。`;
}

export const describeDiscounts = ({ discounts: { projects, median } }: MarketAnalysis) =>
  projects < leastForConclusion
    ? `只有 ${projects} 个项目可比，样本太少，不作结论。`
    : `${formatCount(projects)} 个项目的中标价比预算下浮的中位数为 ${percent(median)}。`;

/** Each figure, with the count of the notices that it rests on. */
const compared = [
  { label: '公告数', figure: 'notices', sample: 'notices' },
  { label: '预算金额', figure: 'budgetFen', sample: 'budgets' },
  { label: '中标金额', figure: 'awardFen', sample: 'awards' },
] as const;

export function describeChanges({ current, previous }: Comparison) {
  const changes = compared.flatMap(({ label, figure, sample }) => {
    const [now, before] = [current[figure], previous[figure]];
    const thin = Math.min(current[sample], previous[sample]) < leastForConclusion;
    if (thin || now === null || !before) return [];
    if (now === before) return `${label}与上期持平`;
    return `${label}比上期${now > before ? '增加' : '减少'} ${percent(Math.abs(now / before - 1))}`;
  });
  return changes.length > 0 ? `${changes.join('；')}。` : '至少有一期的样本太少，不作比较。';
}
