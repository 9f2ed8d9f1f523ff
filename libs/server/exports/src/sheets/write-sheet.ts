import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { ExportField, ExportFormat } from '@tw/contract';
import type { NoticeParticulars } from '@tw/server-notices';
import { inChunks, writeWhole } from '@tw/server-platform';
import { writeCsv } from './csv';
import { writeXlsx } from './xlsx';

const writers = { csv: writeCsv, xlsx: writeXlsx };

export interface Sheet {
  path: string;
  format: ExportFormat;
  fields: readonly ExportField[];
  ids: readonly number[];
  load(ids: number[]): Promise<NoticeParticulars[]>;
  onProgress?(written: number): unknown;
}

/** Writes a header and a row for each notice, and returns how many. The file appears whole or not at all. */
export async function writeSheet({ path, format, fields, ids, load, onProgress }: Sheet) {
  let written = 0;
  async function* batches() {
    for (const chunk of inChunks(ids, 200)) {
      const notices = await load(chunk);
      yield notices;
      written += notices.length;
      await onProgress?.(written);
      await yieldTurn();
    }
  }

  await writeWhole(path, (unfinished) => writers[format](unfinished, fields, batches()));
  return written;
}
