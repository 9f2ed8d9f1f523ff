import { formatCount, formatMoney } from '../text/money';

/** A `share` is a fraction: 0.125 is shown as 12.5%. */
export type Unit = 'count' | 'fen' | 'share';

export interface Measure<Row> {
  label: string;
  unit: Unit;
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
export interface Basis {
  notices: number;
  withoutAmount: number;
}

export const leastForConclusion = 10;

/** Figures about money rest only on the notices that state an amount. */
export const isThin = ({ notices, withoutAmount }: Basis, unit: Unit) =>
  notices - (unit === 'count' ? 0 : withoutAmount) < leastForConclusion;

const formats: Record<Unit, (value: number) => string> = {
  count: formatCount,
  fen: formatMoney,
  share: (share) => `${(share * 100).toFixed(1)}%`,
};

export const formatMeasure = (value: number | null, unit: Unit) =>
  value === null ? '—' : formats[unit](value);
