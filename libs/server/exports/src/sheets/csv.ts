import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { exportFieldLabels } from '@tw/contract';
import { byteOrderMark, csvLines } from '@tw/server-platform';
import { cellText, type SheetWriter } from './columns';

export const writeCsv: SheetWriter = (path, fields, batches) =>
  pipeline(
    async function* () {
      yield byteOrderMark + csvLines([fields.map((field) => exportFieldLabels[field])]);
      for await (const notices of batches)
        yield csvLines(notices.map((notice) => fields.map((field) => cellText(field, notice))));
    },
    createWriteStream(path, { flush: true }),
  );
