import { bidStageLabels, openBidStages } from '@tw/contract-bid-desk';
import { describeDecision, type TriageCall, type TriageRow } from '@tw/contract-triage';
import { distinct, formatMoney, shortProvince, sumOf } from '@tw/vocabulary';

/** `南京市 玄武区`, or the province where no more is known. */
export function describeCounty({ province, city, county }: TriageCall) {
  const parts = distinct([city, county]);
  if (province && parts.length < 2 && city !== province) parts.unshift(shortProvince(province));
  return parts.join(' ') || '地区不详';
}

export function describeSum({ amountFen, doubtful }: TriageCall) {
  if (amountFen !== null) return formatMoney(amountFen);
  return doubtful.includes('budgetFen') ? '金额待核' : '金额不详';
}

export const lotCountOf = ({ calls }: TriageRow) => sumOf(calls, ({ lotCount }) => lotCount);

/** Who has it, or the last thing that was decided. */
export function describeState({ cards, decisions }: TriageRow) {
  const holders = cards.map(
    ({ owner, stage }) =>
      `${owner.name}负责${openBidStages.includes(stage) ? '' : `，${bidStageLabels[stage]}`}`,
  );
  if (holders.length > 0) return distinct(holders).join('；');
  const last = decisions.at(-1);
  if (!last) return null;
  return ['follow', 'assign'].includes(last.action) ? '已从看板删除' : describeDecision(last);
}
