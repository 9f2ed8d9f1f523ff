import { bidDateMark, formatBidDate, type BidDeposit } from '@tw/contract-bid-desk';

export function describeReturn({ state, returnedOn, returnBy }: BidDeposit) {
  if (returnedOn) return `${returnedOn} 退还`;
  if (returnBy) return `最迟 ${formatBidDate(returnBy)} 退还${bidDateMark(returnBy)}`;
  if (state === 'guaranteed') return '不占用资金';
  return state === 'paid' ? '出结果后推算退还期限' : '退还期限不详';
}
