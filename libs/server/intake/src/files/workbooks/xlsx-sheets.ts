import { posix } from 'node:path';
import type { Cells } from '../entry';
import type { Archive } from './archive';
import { errorCell, formatted, type Merge, type Sheet, withMergedCells } from './sheet';
import { createStringTable } from './string-table';
import { type XmlElement, xmlElements } from './xml-elements';

export const workbookPart = 'xl/workbook.xml';

/** The formats that a workbook uses by number alone. 27 to 36 and 50 to 58 are the Chinese dates. */
function builtInFormat(id: number) {
  if (id === 9 || id === 10) return '0%';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)
    ? 'yyyy-mm-dd'
    : '';
}

async function cellFormats(archive: Archive) {
  const custom = new Map<string | undefined, string | undefined>();
  const ids: (string | undefined)[] = [];
  for await (const { name, children } of xmlElements(
    archive.text('xl/styles.xml'),
    'numFmts',
    'cellXfs',
  )) {
    for (const { attributes } of children) {
      if (name === 'numFmts') custom.set(attributes.numFmtId, attributes.formatCode);
      else ids.push(attributes.numFmtId);
    }
  }
  return ids.map((id) => custom.get(id) ?? builtInFormat(Number(id)));
}

const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The text of plain and formatted runs, without the pronunciation guides beside them. */
const runsOf = ({ children }: XmlElement): string =>
  children
    .map((child) =>
      child.name === 't' ? unescaped(child.text) : child.name === 'r' ? runsOf(child) : '',
    )
    .join('');

const columnOf = (reference: string) =>
  [...(/^[A-Z]{1,3}/.exec(reference)?.[0] ?? 'A')].reduce(
    (number, letter) => number * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** Merges are listed after the rows, so they take a pass of their own, which needs no parsing. */
async function mergesIn(chunks: AsyncIterable<string>) {
  const merges: Merge[] = [];
  let tail = '';
  for await (const chunk of chunks) {
    const text = tail + chunk;
    for (const [, column = '', row, lastRow] of text.matchAll(
      /mergeCell ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']/g,
    )) {
      merges.push({ row: Number(row), column: columnOf(column), lastRow: Number(lastRow) });
    }
    tail = text.slice(-50);
  }
  return merges;
}

/** Streams the rows, so only the workbook's table of shared strings is held. Readers at hand hold every cell. */
export async function* xlsxSheets(archive: Archive): AsyncGenerator<Sheet, void> {
  const targets = new Map<string | undefined, string>();
  for await (const { attributes } of xmlElements(
    archive.text('xl/_rels/workbook.xml.rels'),
    'Relationship',
  )) {
    targets.set(attributes.Id, posix.resolve('/xl', attributes.Target ?? '').slice(1));
  }
  const strings = createStringTable();
  for await (const item of xmlElements(archive.text('xl/sharedStrings.xml'), 'si'))
    strings.add(runsOf(item));
  const formats = await cellFormats(archive);
  let dateSystem: 1900 | 1904 = 1900;

  function valueOf({ attributes: { t: type = 'n', s: style = '0' }, children }: XmlElement) {
    const content = children.find(({ name }) => name === 'v' || name === 'is');
    if (!content) return undefined;
    if (content.name === 'is') return runsOf(content);
    if (type === 's') return strings.at(Number(content.text));
    if (type === 'e') return errorCell;
    if (type === 'b') return content.text === '1';
    // A date in ISO form is wall-clock time too, whatever zone its writer appended.
    if (type === 'd') return content.text.replace(/Z$/, '');
    if (type !== 'n' || content.text === '') return unescaped(content.text);
    return formatted(Number(content.text), formats[Number(style)] ?? '', dateSystem);
  }

  async function* rowsOf(part: string): AsyncGenerator<Cells> {
    let row = 0;
    for await (const { attributes, children } of xmlElements(archive.text(part), 'row')) {
      row = Number(attributes.r ?? row + 1);
      const cells: unknown[] = [];
      for (const cell of children)
        cells[cell.attributes.r ? columnOf(cell.attributes.r) : cells.length] = valueOf(cell);
      yield { row, cells };
    }
  }

  for await (const { name, attributes } of xmlElements(
    archive.text(workbookPart),
    'workbookPr',
    'sheet',
  )) {
    if (/^(1|true)$/.test(attributes.date1904 ?? '')) dateSystem = 1904;
    const part = targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (name !== 'sheet' || !part) continue;
    yield {
      name: attributes.name ?? '',
      rows: withMergedCells(rowsOf(part), await mergesIn(archive.text(part))),
    };
  }
}
