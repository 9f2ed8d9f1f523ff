import type { BidRegime, NoticeFacts } from '@tw/contract';

const works: NoticeFacts['workType'][] = ['施工', '监理', '勘察设计', 'EPC'];
const tenders: NoticeFacts['method'][] = ['公开招标', '邀请招标', null];
/** Ways of buying that 政府采购法 has and 招标投标法 has not. */
const purchases: NoticeFacts['method'][] = ['竞争性磋商', '竞争性谈判', '单一来源'];

/**
 * The law of a call, or null where nothing tells. Works that are tendered fall under 招标投标法 even
 * when public money pays (政府采购法 4), so their stock mention of 政府采购法 proves nothing.
 */
export function regimeOf(
  { method, workType }: Pick<NoticeFacts, 'method' | 'workType'>,
  text: string,
): BidRegime | null {
  const [isWorks, isTender] = [works.includes(workType), tenders.includes(method)];
  if (isWorks && isTender) return 'tendering';
  const isProcured = /政府采购(?:法|政策)/.test(text) || (isWorks && purchases.includes(method));
  if (isProcured && !text.includes('非政府采购')) return 'procurement';
  return isTender && text.includes('招标投标法') ? 'tendering' : null;
}
