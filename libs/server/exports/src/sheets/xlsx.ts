import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportFieldLabels, shanghaiIso } from '@tw/contract';
import type { NoticeParticulars } from '@tw/server-notices';
import type { CellValue } from 'exceljs';
import { columns, type Column } from './columns';
import type { SheetWriter } from './write-sheet';

/** Excel's own limits. It calls a file that passes one damaged. */
const most = { cellChars: 32_767, links: 65_000, linkChars: 2000 };

const styles = {
  text: { numFmt: '@' },
  link: {},
  money: { numFmt: '#,##0.00' },
  time: { numFmt: 'yyyy-mm-dd hh:mm' },
};

/** A cell has no time zone, and exceljs writes a date's UTC reading. */
const onShanghaiClock = (instant: number) => new Date(`${shanghaiIso(instant).slice(0, 19)}Z`);

function cellValue(column: Column, notice: NoticeParticulars, mayLink: boolean): CellValue {
  const value = column.of(notice);
  if (value === null) return null;
  if (typeof value === 'number')
    return column.type === 'money' ? value / 100 : onShanghaiClock(value);
  const isLink =
    column.type === 'link' &&
    mayLink &&
    value.length <= most.linkChars &&
    /^https?:\/\//i.test(value);
  return isLink ? { text: value, hyperlink: value } : value.slice(0, most.cellChars);
}

export const writeXlsx: SheetWriter = async (path, fields, batches) => {
  const { default: excel } = await import('exceljs');
  const stream = createWriteStream(path, { flush: true });
  await once(stream, 'open');

  async function write() {
    const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
    const sheet = workbook.addWorksheet('数据', { views: [{ state: 'frozen', ySplit: 1 }] });
    sheet.columns = fields.map((field) => ({
      header: exportFieldLabels[field],
      width: columns[field].width,
      style: styles[columns[field].type],
    }));
    sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: 1, column: fields.length } };
    sheet.getRow(1).font = { bold: true };

    let rows = 0;
    for await (const notices of batches) {
      if (stream.destroyed) return;
      for (const notice of notices) {
        const mayLink = ++rows <= most.links;
        sheet.addRow(fields.map((field) => cellValue(columns[field], notice, mayLink))).commit();
      }
      // exceljs has no back-pressure, so compression needs turns of its own to keep up.
      await sleep(1);
    }
    await workbook.commit();
  }

  try {
    await Promise.all([write(), finished(stream)]);
  } finally {
    stream.destroy();
  }
};
