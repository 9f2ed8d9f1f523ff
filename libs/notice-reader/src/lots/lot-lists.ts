import { distinct, type Span } from '@tw/vocabulary';
import type { Haystack } from '../haystack/haystack';
import type { Table } from '../tables/table';
import { withoutSpaces } from '../values/characters';
import type { LotMap } from './lot-map';
import { lotMentionsIn } from './lot-mentions';

export interface Listed<Value> {
  found: Value;
  keys: string[];
}

/** How to read one kind of value: `start` finds where the next may begin, and `read` reads it there. */
interface ValueForm<Value> {
  start: RegExp;
  read: (at: number) => Value | null;
  /** Words that give the next value to another matter. */
  otherMatter: RegExp;
}

const mostItems = 200;
const reach = 140;
/** How much may stand between a value and the lot that opens the next item. */
const longestLink = 14;
const mayNameLot = /^[^]{0,40}?(?:(?<!承)包(?![括含装])|(?<![投招中开评达])标(?![准的书]))/;
const afterValue = /^[整正]?(?:\s?\([^()]{1,44}\)|[\s,]{0,2}[大小]写:[^\s,;。]{2,24})?[整正]?/;

/** The values that follow an offset lot by lot: 一标段：100万元；第二至五标段：80万元. */
export function listedByLot<Value extends Span>(
  { text }: Haystack,
  lots: LotMap,
  from: number,
  { start, read, otherMatter }: ValueForm<Value>,
): Listed<Value>[] {
  const items: Listed<Value>[] = [];
  for (let at = from; items.length < mostItems;) {
    if (items.length > 0 || /\d|元/.test(text.charAt(at - 1)))
      at += afterValue.exec(text.slice(at, at + 50))?.[0].length ?? 0;
    const ahead = text.slice(at, at + reach);
    const length = mayNameLot.test(ahead) ? ahead.search(start) : -1;
    const lead = withoutSpaces(ahead.slice(0, Math.max(length, 0)));
    const [mention] = lead ? lotMentionsIn(`${lead}:`) : [];
    if (!mention || mention.from > longestLink) break;
    const remark = lead.slice(mention.to);
    if (remark.includes('。') || otherMatter.test(lead)) break;
    const [found, keys] = [read(at + length), lots.keysOf(mention)];
    if (!found || keys.length === 0) break;

    items.push({ found, keys });
    at = found.end;
  }
  // A form's only lot may be that of the title under another number, which the map knows.
  const [only] = items;
  if (only && items.length === 1 && lots.at(only.found).length > 0) only.keys = lots.at(only.found);
  return items;
}

/** Where one lot alone has a value, and its name stands far back, its heading has overreached. */
export function withLoneFreed<Item extends Listed<Span>>(
  { text }: Haystack,
  items: Item[],
): Item[] {
  const ofLots = items.filter(({ keys }) => keys.length > 0);
  const isNamed = ({ found: { start } }: Item) =>
    lotMentionsIn(withoutSpaces(text.slice(Math.max(0, start - 50), start))).length > 0;
  const isLone =
    distinct(ofLots.map(({ keys }) => keys.join())).length === 1 && !ofLots.some(isNamed);
  return isLone ? items.map((item) => ({ ...item, keys: [] })) : items;
}

/** A term as the notice states it once, and as it states it for single lots. */
export interface ByLot<Value> {
  whole: Value | null;
  byLot: Map<string, Value>;
}

/** The first value for each lot, and the first that is said of no lot in particular. */
export function firstByLot<Value>(items: Listed<Value>[]): ByLot<Value> {
  const byLot = new Map<string, Value>();
  for (const { found, keys } of items)
    for (const key of keys) if (!byLot.has(key)) byLot.set(key, found);
  return { whole: items.find(({ keys }) => keys.length === 0)?.found ?? null, byLot };
}

/** The rows of a table by their lots. A cell that is merged or left out continues the lot above. */
export function rowsByLot({ columns, rows }: Table, lots: LotMap) {
  const lotAt = columns.findIndex(({ type }) => type === 'lot');
  const nameAt = columns.findIndex(({ words }) => /^(?:标段|标包|分?包).{0,4}名称$/.test(words));
  let keys: string[] = [];
  return rows.map((row) => {
    const number = row[lotAt]?.words ?? '';
    const names = [
      row[nameAt],
      ...row.filter((cell) => cell && (cell.words.length < 9 || /^(?:包|标段)\d/.test(cell.words))),
    ];
    const isPlain = number.length > 0 && number.length < 9;
    const [named] = isPlain
      ? []
      : names.flatMap((cell) => lotMentionsIn(cell?.words.slice(-60) ?? '').slice(-1));
    if (named) keys = lots.keysOf(named);
    else if (isPlain || (number && rows.length > 1)) keys = [lots.keyOf(number)];
    return { row, keys };
  });
}
