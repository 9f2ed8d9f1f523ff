import { posix } from 'node:path';
import type { Cells } from '../entry';
import { linked, linkedByFormula } from '../linked-cells';
import type { ZipParts } from './zip-parts';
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

async function cellFormats(parts: ZipParts) {
  const custom = new Map<string | undefined, string | undefined>();
  const ids: (string | undefined)[] = [];
  for await (const { name, children } of xmlElements(
    parts.text('xl/styles.xml'),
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

const placeOf = (reference = '') => ({
  row: Number(/\d+/.exec(reference)?.[0]),
  column: columnOf(reference),
});

/** Where each of a part's relationships leads, by its id. */
async function targetsOf(parts: ZipParts, part: string) {
  const targets = new Map<string | undefined, string | undefined>();
  const text = parts.text(`${posix.dirname(part)}/_rels/${posix.basename(part)}.rels`);
  for await (const { attributes } of xmlElements(text, 'Relationship'))
    targets.set(attributes.Id, attributes.Target);
  return ({ attributes }: XmlElement) =>
    targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
}

async function* afterRows(chunks: AsyncIterable<string>) {
  let before: string | null = '';
  for await (const chunk of chunks) {
    const text: string = (before ?? '') + chunk;
    const end: number = before === null ? 0 : text.search(/<\/(\w+:)?sheetData>/);
    if (end >= 0) yield text.slice(end);
    before = end >= 0 ? null : text.slice(-50);
  }
}

/** Merges and links are listed after the rows, so they take a pass of their own, which parses no row. */
async function mergesAndLinks(parts: ZipParts, part: string) {
  const targetOf = await targetsOf(parts, part);
  const merges: Merge[] = [];
  const links = new Map<string | undefined, string>();
  for await (const element of xmlElements(afterRows(parts.text(part)), 'mergeCell', 'hyperlink')) {
    const { ref = '', location } = element.attributes;
    const [first, last] = ref.split(':');
    if (element.name === 'mergeCell')
      merges.push({ ...placeOf(first), lastRow: placeOf(last).row });
    else links.set(first, [targetOf(element), location].filter(Boolean).join('#'));
  }
  return { merges, links };
}

/** Streams the rows, so only the workbook's table of shared strings is held. */
export async function* xlsxSheets(parts: ZipParts): AsyncGenerator<Sheet, void> {
  const targetOf = await targetsOf(parts, workbookPart);
  const strings = createStringTable();
  for await (const item of xmlElements(parts.text('xl/sharedStrings.xml'), 'si'))
    strings.add(runsOf(item));
  const formats = await cellFormats(parts);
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

  async function* rowsOf(
    part: string,
    links: Map<string | undefined, string>,
  ): AsyncGenerator<Cells> {
    let row = 0;
    for await (const { attributes, children } of xmlElements(parts.text(part), 'row')) {
      row = Number(attributes.r ?? row + 1);
      const cells: unknown[] = [];
      for (const cell of children) {
        const { r: reference } = cell.attributes;
        const formula = cell.children.find(({ name }) => name === 'f');
        cells[reference ? columnOf(reference) : cells.length] = formula
          ? linkedByFormula(formula.text, valueOf(cell))
          : linked(valueOf(cell), links.get(reference));
      }
      yield { row, cells };
    }
  }

  for await (const element of xmlElements(parts.text(workbookPart), 'workbookPr', 'sheet')) {
    const { name = '', state = 'visible', date1904 = '' } = element.attributes;
    if (/^(1|true)$/.test(date1904)) dateSystem = 1904;
    const target = targetOf(element);
    if (element.name !== 'sheet' || !target) continue;
    const part = posix.resolve('/xl', target).slice(1);
    const { merges, links } = await mergesAndLinks(parts, part);
    yield { name, rows: state === 'visible' ? withMergedCells(rowsOf(part, links), merges) : null };
  }
}
