import type { NoticeParticulars } from '@tw/server-notices';
import {
  describeDemand,
  distinct,
  factFields,
  formatFact,
  labelAt,
  valueAt,
  type BidLot,
  type FactName,
} from '@tw/vocabulary';

function demandOf({ requirements: { demand, qualifications } }: BidLot) {
  if (demand) return describeDemand(demand);
  return qualifications.map(({ name, grade }) => name + (grade ?? '')).join('、');
}

/** Once where every lot asks the same, else lot by lot. */
export function demandsCell({ bidLots }: NoticeParticulars) {
  const demands = bidLots.map(demandOf);
  if (distinct(demands).length === 1) return demands[0] || null;
  return bidLots.map(({ name }, at) => `${name}：${demands[at] || '见原文'}`).join('\n');
}

const ofEachLot: FactName[] = ['budget', 'deposit', 'period', 'bidsDeadline'];

function lotLine(lot: BidLot) {
  const terms = ofEachLot.flatMap((name) => {
    const field = factFields[name];
    if (lot.suspended && field.type === 'time') return '已暂停';
    if (lot.doubts.some((doubt) => doubt.field === field.path)) return `${field.label} 待核`;
    const value = valueAt(lot, field.path);
    return value === null ? [] : `${field.label} ${formatFact(field, value)}`;
  });
  return [lot.name, terms.join('，')].filter(Boolean).join('：');
}

/** `一标段：预算 800万元，工期 180 天，投标截止 2026-03-20 09:30`, a line for each lot. */
export const lotsCell = ({ bidLots }: NoticeParticulars) =>
  bidLots
    .filter(({ name }) => name !== null)
    .map(lotLine)
    .join('\n') || null;

/** Why a cell of the row is empty although the notice has something to say. */
export function remarksCell({ doubts, bidLots, repeatedAwardFen }: NoticeParticulars) {
  const doubtful = distinct(
    doubts.map(({ field }) =>
      field === 'awards'
        ? '中标金额'
        : field === 'candidates'
          ? '投标报价'
          : (labelAt(field) ?? null),
    ),
  );
  const suspended = bidLots.filter((lot) => lot.suspended);
  const remarks = [
    suspended.length > 0 && (suspended.length < bidLots.length ? '部分标段已暂停' : '已暂停'),
    doubtful.length > 0 && `待核：${doubtful.join('、')}`,
    repeatedAwardFen !== null &&
      `本公告的中标金额为 ${(repeatedAwardFen / 100).toFixed(2)} 元，同一项目在本表中只计一次`,
  ];
  return remarks.filter(Boolean).join('；') || null;
}
