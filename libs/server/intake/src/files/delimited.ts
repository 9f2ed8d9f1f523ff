import { limits } from '../limits';
import { problem } from '../problems/import-problems';
import type { Cells, HeaderScore, Problem } from './entry';
import { type Line, lineEnd } from './lines';

const separators = [',', '\t', ';', '|', '，'];

/** A record so far. `open` is the text of a quoted cell that goes on in the next line. */
interface Parsed {
  cells: string[];
  open?: string;
}

function closingQuote(line: string, from: number) {
  let at = line.indexOf('"', from);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at;
}

/** Null where a cell from an earlier line ends in a quote that cannot be its own. */
function parseLine(line: string, separator: string, earlier?: Parsed): Parsed | null {
  const cells = earlier?.cells ?? [];
  const cellEnd = (from: number) => {
    const found = line.indexOf(separator, from);
    return found < 0 ? line.length : found;
  };
  for (let at = 0, open = earlier?.open; at <= line.length; open = undefined) {
    let end = cellEnd(at);
    const plain = line.slice(at, end);
    if (open === undefined && !plain.trimStart().startsWith('"')) {
      cells.push(plain);
    } else {
      const start = open === undefined ? line.indexOf('"', at) + 1 : 0;
      const close = closingQuote(line, start);
      const inside = line.slice(start, close < 0 ? undefined : close).replaceAll('""', '"');
      const text = open === undefined ? inside : `${open}\n${inside}`;
      if (close < 0) return { cells, open: text };
      if (line.slice(close + 1, cellEnd(close)).trim() === '') {
        cells.push(text);
        end = cellEnd(close);
      } else if (open === undefined) {
        // The quotes are part of the text: "智慧校园"建设项目.
        cells.push(plain);
      } else {
        return null;
      }
    }
    at = end + 1;
  }
  return { cells };
}

/** The separator that Excel's `sep=` line names, else the one that gives the best header, else the widest row. */
export function separatorOf(head: string, scoreHeader: HeaderScore) {
  const declared = /^"?sep=(.)"?\s*[\r\n]/i.exec(head)?.[1];
  if (declared) return declared;
  const lines = head.slice(0, 20_000).split(lineEnd, 40);
  const merit = (separator: string) => {
    const rows = lines.map((line) => parseLine(line, separator)?.cells ?? []);
    const best = Math.max(...rows.map((cells) => scoreHeader(cells)));
    const header = rows.find((cells) => scoreHeader(cells) === best) ?? [];
    // A tab after every cell keeps long numbers whole in a spreadsheet, and separates nothing.
    const isPadding = header.length > 1 && header.slice(1).every((name) => /^([,;|]|$)/.test(name));
    return isPadding ? 0 : best * 1000 + header.length;
  };
  return separators.reduce((best, separator) =>
    merit(separator) > merit(best) ? separator : best,
  );
}

/**
 * The records of a CSV or TSV file. General parsers stop at a quote that never closes, or let it swallow
 * the rows after it. This one rejects the line that opened it and reads the later lines again.
 */
export async function* readDelimited(
  lines: AsyncIterable<Line>,
  separator: string,
): AsyncGenerator<Cells | Problem, void> {
  let held: Line[] = [];
  let parsed: Parsed | undefined;
  let width = 0;
  let insideOversizedCell = false;

  function* giveUpFirstLine(): Generator<Cells | Problem, void> {
    const [first, ...later] = held;
    [held, parsed] = [[], undefined];
    if (first)
      yield {
        row: first.row,
        problem: problem('openQuote'),
        text: first.text ?? undefined,
      };
    for (const line of later) yield* take(line);
  }

  const laterLinesAreRecords = () =>
    held.slice(1, 4).every(({ text }) => parseLine(text ?? '', separator)?.cells.length === width);

  function* take(line: Line): Generator<Cells | Problem, void> {
    if (insideOversizedCell) {
      insideOversizedCell = closingQuote(line.text ?? '', 0) < 0;
      return;
    }
    held.push(line);
    const row = held[0]?.row ?? line.row;
    const next = line.text === null ? undefined : parseLine(line.text, separator, parsed);
    if (next === null) return yield* giveUpFirstLine();
    if (next === undefined || (next.open ?? '').length > limits.rowChars) {
      if (held.length > 1 && laterLinesAreRecords()) return yield* giveUpFirstLine();
      insideOversizedCell = next !== undefined;
      yield { row, problem: problem('rowTooLarge') };
    } else if (next.open !== undefined) {
      parsed = next;
      return;
    } else {
      if (next.cells.length > 1) width = next.cells.length;
      yield { row, cells: next.cells };
    }
    [held, parsed] = [[], undefined];
  }

  for await (const line of lines) yield* take(line);
  while (held.length > 0) yield* giveUpFirstLine();
}
