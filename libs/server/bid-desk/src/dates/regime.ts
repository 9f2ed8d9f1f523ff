import type { BidRegime } from '@tw/contract-bid-desk';
import type { NoticeFacts } from '@tw/vocabulary';

const works: NoticeFacts['workType'][] = ['施工', '监理', '勘察设计', 'EPC'];
const tenders: NoticeFacts['method'][] = ['公开招标', '邀请招标', null];
/** Ways of buying that 政府采购法 has and 招标投标法 has not. */
const purchases: NoticeFacts['method'][] = ['竞争性磋商', '竞争性谈判', '单一来源'];

type Call = Pick<NoticeFacts, 'method' | 'workType'>;

/** These fall under 招标投标法 even when public money pays (政府采购法 4), whatever stock clause they cite. */
export const isTenderedWorks = ({ method, workType }: Call) =>
  works.includes(workType) && tenders.includes(method);

/** The law of a call, or null where nothing tells. */
export function regimeOf(call: Call, text: string): BidRegime | null {
  if (isTenderedWorks(call)) return 'tendering';
  const isBoughtWorks = works.includes(call.workType) && purchases.includes(call.method);
  const isProcured = isBoughtWorks || /政府采购(?:法|政策)/.test(text);
  if (isProcured && !text.includes('非政府采购')) return 'procurement';
  return tenders.includes(call.method) && text.includes('招标投标法') ? 'tendering' : null;
}
