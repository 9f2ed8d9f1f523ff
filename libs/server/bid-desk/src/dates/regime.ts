import type { BidRegime, NoticeFacts } from '@tw/contract';

const works: NoticeFacts['workType'][] = ['施工', '监理', '勘察设计', 'EPC'];
const tenders: NoticeFacts['method'][] = ['公开招标', '邀请招标', null];

/** The law that a call cites, or else that its work implies. Null where neither tells. */
export function regimeOf(
  { method, workType }: Pick<NoticeFacts, 'method' | 'workType'>,
  text: string,
): BidRegime | null {
  if (/政府采购(?:法|政策)/.test(text) && !text.includes('非政府采购')) return 'procurement';
  if (!tenders.includes(method)) return null;
  return text.includes('招标投标法') || works.includes(workType) ? 'tendering' : null;
}
