import { stringify } from 'csv-stringify/sync';

/** Without it Excel reads UTF-8 as the system's own code page. */
export const byteOrderMark = '\uFEFF';

/** Excel would run a cell that begins like a formula, and round a long number or drop its zeros. */
const misread = /^(\s*[=+\-@＝＋－＠]|[\t\r\n]|0\d+$|\d{12,}$)/;

const asText = (cell: string) => (misread.test(cell) ? `'${cell}` : cell);

/** Rows whose cells stay text when a spreadsheet opens them. */
export const csvLines = (rows: string[][]) =>
  stringify(
    rows.map((row) => row.map(asText)),
    { quoted: true, record_delimiter: 'windows' },
  );
