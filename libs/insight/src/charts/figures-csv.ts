import type { Figures, MeasureUnit } from '@tw/charts';

/** Excel would run a cell that begins like a formula, read 2025-03 as a date, and round a long number. */
const misread = /^(\s*[=+\-@＝＋－＠]|[\t\r\n]|[\d\s./:-]+$)/;

const textCell = (text: string) =>
  `"${misread.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

const units: Record<MeasureUnit, { suffix: string; write: (value: number) => string }> = {
  count: { suffix: '', write: String },
  fen: { suffix: '（元）', write: (fen) => (fen / 100).toFixed(2) },
  share: { suffix: '（%）', write: (share) => (share * 100).toFixed(2) },
};

export function figuresCsv<Row>({ dimension, rows, labelOf, measures }: Figures<Row>) {
  const head = [dimension, ...measures.map(({ label, unit }) => label + units[unit].suffix)];
  const body = rows.map((row) => [
    textCell(labelOf(row)),
    ...measures.map(({ of, unit }) => {
      const value = of(row);
      return value === null ? '' : units[unit].write(value);
    }),
  ]);
  // Without the byte order mark Excel reads UTF-8 as the system's own code page.
  return `\uFEFF${[head.map(textCell), ...body].map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}

export function saveFigures<Row>(title: string, figures: Figures<Row>) {
  const link = document.createElement('a');
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(figuresCsv(figures))}`;
  link.download = `${title}.csv`;
  link.click();
}
