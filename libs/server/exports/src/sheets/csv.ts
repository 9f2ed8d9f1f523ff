import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { exportFieldLabels } from '@tw/contract';
import { stringify } from 'csv-stringify/sync';
import { cellText } from './columns';
import type { SheetWriter } from './write-sheet';

/** Excel would run a cell that begins like a formula, and round a long number or drop its zeros. */
const misread = /^(\s*[=+\-@＝＋－＠]|[\t\r\n]|0\d+$|\d{12,}$)/;

const asText = (cell: string) => (misread.test(cell) ? `'${cell}` : cell);

const lines = (rows: string[][]) =>
  stringify(
    rows.map((row) => row.map(asText)),
    { quoted: true, record_delimiter: 'windows' },
  );

export const writeCsv: SheetWriter = (path, fields, batches) =>
  pipeline(
    async function* () {
      // Without the byte order mark Excel reads UTF-8 as the system's own code page.
      yield `\uFEFF${lines([fields.map((field) => exportFieldLabels[field])])}`;
      for await (const notices of batches)
        yield lines(notices.map((notice) => fields.map((field) => cellText(field, notice))));
    },
    createWriteStream(path, { flush: true }),
  );
