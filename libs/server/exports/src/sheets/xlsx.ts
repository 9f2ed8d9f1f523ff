// ExcelJS's streaming writer has no back-pressure, so its memory grows with the rows.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { exportFieldLabels, type ExportField } from '@tw/contract';
import type { NoticeParticulars } from '@tw/server-notices';
import { inChunks } from '@tw/server-platform';
import { dayMs, startOfShanghaiDay } from '@tw/vocabulary';
import { columns, type SheetWriter } from './columns';
import {
  declaration,
  fixedParts,
  namespaces,
  relationship,
  relationshipsStart,
  styleIds,
} from './xlsx-parts';
import { zipped } from './zipped';

/** Excel's own limits. It calls a file that passes one damaged. */
const most = { cellChars: 32_767, links: 65_000, linkChars: 2000 };

/** A cell's date has no zone: it counts days from this one, here on Shanghai's clock. */
const dayZero = startOfShanghaiDay('1899-12-30');

// eslint-disable-next-line no-control-regex -- XML cannot hold these characters
const unwritable = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/g;

const escaped = (text: string) =>
  text.replace(unwritable, '').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

function textCell(place: string, text: string, style: number) {
  // Excel reads _x0041_ as A, unless its underscore is written that way too.
  const content = escaped(text.slice(0, most.cellChars)).replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${content}</t></is></c>`;
}

interface Link {
  id: string;
  place: string;
  url: string;
}

function cell(place: string, field: ExportField, notice: NoticeParticulars, links: Link[]) {
  const { type, of } = columns[field];
  const value = of(notice);
  if (value === null) return '';
  if (typeof value === 'number') {
    if (type === 'count') return `<c r="${place}"><v>${value}</v></c>`;
    const number = type === 'money' ? value / 100 : (value - dayZero) / dayMs;
    return `<c r="${place}" s="${styleIds[type]}"><v>${number}</v></c>`;
  }
  const url =
    type === 'link' && links.length < most.links && URL.canParse(value) ? new URL(value).href : '';
  if (!/^https?:/.test(url) || url.length > most.linkChars)
    return textCell(place, value, styleIds.text);
  links.push({ id: `rId${links.length + 1}`, place, url });
  return textCell(place, value, styleIds.link);
}

async function* sheet(
  fields: readonly ExportField[],
  batches: AsyncIterable<NoticeParticulars[]>,
  links: Link[],
) {
  let rows = 0;
  function row(cellAt: (place: string, field: ExportField) => string) {
    rows += 1;
    return `<row r="${rows}">${fields.map((field, index) => cellAt(columnName(index) + rows, field)).join('')}</row>`;
  }

  const widths = fields.map(
    (field, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${columns[field].width}" customWidth="1"/>`,
  );
  yield `${declaration}<worksheet ${namespaces}>
    <sheetViews><sheetView workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
    </sheetView></sheetViews>
    <cols>${widths.join('')}</cols>
    <sheetData>${row((place, field) => textCell(place, exportFieldLabels[field], styleIds.heading))}`;

  for await (const notices of batches)
    yield notices
      .map((notice) => row((place, field) => cell(place, field, notice, links)))
      .join('');

  yield `</sheetData><autoFilter ref="A1:${columnName(fields.length - 1)}${rows}"/>`;
  if (links.length > 0)
    yield `<hyperlinks>${links.map(({ id, place }) => `<hyperlink ref="${place}" r:id="${id}"/>`).join('')}</hyperlinks>`;
  yield '</worksheet>';
}

function* linkTargets(links: Link[]) {
  yield relationshipsStart;
  for (const some of inChunks(links))
    yield some
      .map(({ id, url }) => relationship(id, 'hyperlink', escaped(url), ' TargetMode="External"'))
      .join('');
  yield '</Relationships>';
}

export const writeXlsx: SheetWriter = (path, fields, batches) => {
  // The sheet gathers them, and is written before their part is begun.
  const links: Link[] = [];
  const zip = zipped([
    ...Object.entries(fixedParts).map(([name, text]) => [name, [text]] as const),
    ['xl/worksheets/sheet1.xml', sheet(fields, batches, links)],
    ['xl/worksheets/_rels/sheet1.xml.rels', linkTargets(links)],
  ]);
  return pipeline(zip, createWriteStream(path, { flush: true }));
};
