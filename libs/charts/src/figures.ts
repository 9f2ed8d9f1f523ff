import { formatCount, formatMoney } from '@tw/vocabulary';

/** A `share` is a fraction: 0.125 is shown as 12.5%. */
export type MeasureUnit = 'count' | 'fen' | 'share';

export interface Measure<Row> {
  label: string;
  unit: MeasureUnit;
  /** Null is unknown, which is not zero. */
  of: (row: Row) => number | null;
}

export interface Figures<Row> {
  /** What a row is: 月份, 地区. */
  dimension: string;
  rows: Row[];
  labelOf: (row: Row) => string;
  /** The columns of the table. A bar chart draws the first, a trend the first two. */
  measures: [Measure<Row>, ...Measure<Row>[]];
}

/** The notices that a figure rests on. */
interface Basis {
  notices: number;
  withoutAmount: number;
}

/** What a chart shows and says, on a page and in a report alike. */
export interface Chart<Row> extends Figures<Row> {
  title: string;
  kind: 'bar' | 'trend';
  basis: Basis;
  /** What the figures say. Withheld when they rest on too little. */
  conclusion?: string | null;
  /** How the figures are counted. */
  note?: string;
}

export const leastForConclusion = 10;

export const thinDataWarning = `可用的公告不足 ${leastForConclusion} 条，样本太少，只列数字，不作结论。`;

export const describeBasis = ({ notices, withoutAmount }: Basis) =>
  `依据 ${formatCount(notices)} 条公告${withoutAmount > 0 ? `，其中 ${formatCount(withoutAmount)} 条没有金额` : ''}。`;

/** Figures about money rest only on the notices that state an amount. */
export const isThin = ({ notices, withoutAmount }: Basis, unit: MeasureUnit) =>
  notices - (unit === 'count' ? 0 : withoutAmount) < leastForConclusion;

const formats: Record<MeasureUnit, (value: number) => string> = {
  count: formatCount,
  fen: formatMoney,
  share: (share) => `${(share * 100).toFixed(1)}%`,
};

export const formatMeasure = (value: number | null, unit: MeasureUnit) =>
  value === null ? '—' : formats[unit](value);
