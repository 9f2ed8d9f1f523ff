import { problem } from '../problems/import-problems';
import { type Entry, FileRefusal, type HeaderScore, isRow, type Problem, type Row } from './entry';
import { splitJsonValues } from './json-values';
import { isDecoration, lineEnd, splitLines } from './lines';
import { parseLooseJson } from './loose-json';

type Content = { values: Row } | Pick<Problem, 'problem' | 'text'>;

const partsOfNotice = /candidate|winner|attachment|qualification|lots|候选人$|中标人|附件|标段/i;

/** The lists of objects in a wrapper such as `{ data: { records: [] } }`. */
const wrappedLists = (wrapper: Row, depth = 0): unknown[][] =>
  Object.values(wrapper).flatMap((value) => {
    if (Array.isArray(value)) return value.some(isRow) ? [value] : [];
    return isRow(value) && depth < 4 ? wrappedLists(value, depth + 1) : [];
  });

const namesIn = (list: unknown[]) => Object.keys(list.find(isRow) ?? {});

function itemsOf(value: unknown, scoreHeader: HeaderScore): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRow(value)) return [value];
  const scoreOf = (list: unknown[]) => scoreHeader(namesIn(list));
  const lists = wrappedLists(value);
  if (lists.length === 0) return [value];
  const [main] = lists.toSorted((a, b) => scoreOf(b) - scoreOf(a) || b.length - a.length);
  const [key = ''] = Object.entries(value).find(([, part]) => part === main) ?? [];
  const ownScore = scoreHeader(Object.keys(value));
  // A wrapper may have a name or a date too, but is less like a notice than its items are.
  if (!main || (partsOfNotice.test(key) && ownScore > 0) || scoreOf(main) < ownScore)
    return [value];
  // Tenders and awards may be listed side by side, and beside them facets, which are no rows.
  const names = namesIn(main);
  const isAlike = (list: unknown[]) =>
    scoreOf(list) > 0 &&
    namesIn(list).filter((name) => names.includes(name)).length * 2 >= names.length;
  return lists.filter((list) => list === main || isAlike(list)).flat();
}

function contentsOf(source: string | null, scoreHeader: HeaderScore): Content[] {
  if (source === null) return [{ problem: problem('rowTooLarge') }];
  let value: unknown;
  try {
    value = parseLooseJson(source);
  } catch (error) {
    return [
      { problem: problem('badJson', { detail: (error as SyntaxError).message }), text: source },
    ];
  }
  return itemsOf(value, scoreHeader).map((item) =>
    isRow(item) ? { values: item } : { problem: problem('notObject') },
  );
}

async function* readJsonLines(
  text: AsyncIterable<string>,
  scoreHeader: HeaderScore,
): AsyncGenerator<Entry, void> {
  for await (const { row, text: line } of splitLines(text)) {
    if (line !== null && (line.trim() === '' || isDecoration(line))) continue;
    for (const content of contentsOf(line && line.trim().replace(/,$/, ''), scoreHeader))
      yield { row, ...content };
  }
}

async function* readJsonDocument(
  text: AsyncIterable<string>,
  scoreHeader: HeaderScore,
): AsyncGenerator<Entry, void> {
  let row = 0;
  for await (const source of splitJsonValues(text)) {
    for (const content of contentsOf(source, scoreHeader)) yield { row: ++row, ...content };
  }
  if (row === 0) throw new FileRefusal(problem('jsonEmpty'));
}

/** The reader for text that begins like this, or null where it is not JSON. */
export function jsonReaderFor(head: string) {
  const lines = head
    .split(lineEnd, 20)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !isDecoration(line));
  const [first = '', ...later] = lines;
  if (/^\[\s*($|[[\]{"\d])/.test(first) && !/^\[[^"{[\]]+\]\s*\S/.test(first))
    return readJsonDocument;
  const isObject = (line: string) => /^\{\s*".*\},?$/s.test(line);
  if (!first.startsWith('{'))
    return later.length > 0 && later.slice(0, 3).every(isObject) ? readJsonLines : null;
  const opensDocument = later.length === 0 || /[[{]$/.test(first) || later[0]?.startsWith('"');
  return opensDocument ? readJsonDocument : readJsonLines;
}
