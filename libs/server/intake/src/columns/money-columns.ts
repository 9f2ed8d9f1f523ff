import type { ImportField, ImportKind } from '@tw/contract-intake';
import type { AmountUnit } from '@tw/notice-reader';
import { readAmount } from '../rows/cell-values';
import { shareOf } from './cell-shapes';
import { perSample } from './samples';

/** No sum that names no unit is taken for yuan below this. */
export const leastYuan = 1000;
/** Read as 万元, this is a billion yuan, which few notices reach. */
export const surelyYuan = 100_000;

/** The figures of the cells that name no unit themselves. */
const bareFigures = perSample((cells) => {
  const decimalCommas = hasDecimalCommas(cells);
  const figures = cells.flatMap((text) => {
    const read = /[元万亿]/.test(text) ? null : readAmount(text, '万元', decimalCommas);
    return read && 'fen' in read && read.fen ? read.fen / 1e6 : [];
  });
  return figures.sort((a, b) => a - b);
});

/** Whether a column writes 1.286,5. Its 3.500 is then three and a half thousand. */
export const hasDecimalCommas = perSample(
  (cells) =>
    cells.some((text) => /^\d[\d.]*,\d\d?$|^\d+(\.\d{3}){2}/.test(text)) &&
    !cells.some((text) => /\.(\d\d?|\d{4,})$/.test(text)),
);

/** Yuan have two decimals at most, and 万元 often four or six. */
export const splitsFen = (figure: number) =>
  figure < surelyYuan && Math.abs(figure * 100 - Math.round(figure * 100)) > 1e-5;

interface Setting {
  kind: ImportKind;
  field: ImportField;
  titles: readonly string[];
}

const isOfWorks = (title: string) => /工程|施工|建设|改造|总承包|EPC/.test(title);

/** The least that the middle one of such sums can be in yuan. */
function leastMedian({ kind, field, titles }: Setting) {
  if (field === 'deposit') return leastYuan;
  if (kind !== 'notice' || field === 'estimate') return 500_000;
  const areWorks = shareOf(titles, isOfWorks) >= 0.5;
  return areWorks ? 30_000 : 3000;
}

/**
 * For a column that names no unit, the least figure that is taken for yuan. It is infinite where the
 * column looks like 万元, and high where the column looks like a mixture of the two.
 */
export function yuanFrom(cells: readonly string[], setting: Setting) {
  const figures = bareFigures(cells);
  const share = (test: (figure: number) => boolean) => figures.filter(test).length / figures.length;
  const [median, least] = [figures[figures.length >> 1], leastMedian(setting)];
  if (median === undefined) return leastYuan;
  const odd = share((figure) => figure < leastYuan || splitsFen(figure));
  if (median >= least && odd < 0.1) {
    // Where a few figures look like 万元, those that are far below the rest may be too.
    const floor = Math.min(surelyYuan, Math.max(least, median / 100));
    return odd > 0 && share((figure) => figure >= leastYuan && figure < floor) ? floor : leastYuan;
  }
  const sure = Math.max(surelyYuan, least * 10);
  return median >= least && share((figure) => figure >= sure) >= 0.4 ? sure : Infinity;
}

/** Whether the figures cannot be in the unit that their column names, as when yuan stand under 万元. */
export function beliesUnit(cells: readonly string[], unit: AmountUnit, { kind, field }: Setting) {
  const figures = bareFigures(cells);
  if (unit === '元') return figures.filter(splitsFen).length > figures.length / 2;
  const mostWan = kind !== 'notice' || field === 'estimate' ? 5e6 : 3e5;
  return (
    (figures[figures.length >> 1] ?? 0) * (unit === '亿元' ? 1e4 : unit === '千元' ? 0.1 : 1) >=
    mostWan
  );
}

/** An earlier file's unit holds only while the figures are as they were: small for 万元, and not tiny for yuan. */
export function beliesRecalled(cells: readonly string[], unit: AmountUnit, setting: Setting) {
  const figures = bareFigures(cells);
  const median = figures[figures.length >> 1];
  if (median === undefined) return false;
  const mayBeYuan = median >= surelyYuan / 10 && yuanFrom(cells, setting) < Infinity;
  return beliesUnit(cells, unit, setting) || (unit === '元' ? median < leastYuan : mayBeYuan);
}
