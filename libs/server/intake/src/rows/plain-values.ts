import { isRow, type Row } from '../files/entry';
import { parseLooseJson } from '../files/loose-json';

const printedList = /^\s*(\[\s*(u?['"].*['"],?)?\s*\]|\(['"].*['"],\))\s*$/s;
/** These are read as objects, with their prices and ranks. */
const ofOffers = /winner|candidate|qualification|中标人|候选人|资质/i;
const deepest = 3;

/** Crawlers often save the list of a selector's matches where they meant its one item. */
function unwrapped(value: unknown): unknown {
  if (typeof value === 'string' && printedList.test(value)) {
    try {
      return unwrapped(parseLooseJson(`[${value.trim().slice(1, -1)}]`));
    } catch {
      return value;
    }
  }
  if (!Array.isArray(value)) return value;
  const items: unknown[] = value.filter((item) => typeof item !== 'string' || item.trim() !== '');
  return items.length === 1 && typeof items[0] !== 'object' ? items[0] : items;
}

function* columnsOf(values: Row, prefix: string, depth: number): Generator<[string, unknown]> {
  for (const [name, value] of Object.entries(values)) {
    if (
      isRow(value) &&
      depth < deepest &&
      !(ofOffers.test(name) && ('name' in value || '名称' in value))
    )
      yield* columnsOf(value, name === '_source' ? prefix : `${prefix}${name}.`, depth + 1);
    else yield [prefix + name, unwrapped(value)];
  }
}

const isPlain = (value: unknown) =>
  typeof value === 'string' ? !/^\s*[[(]/.test(value) : typeof value !== 'object' || value === null;

/** A row with each object's parts as columns of their own, such as `buyer.name`, and no list of one item. */
export const plainValues = (values: Row): Row =>
  Object.values(values).every(isPlain) ? values : Object.fromEntries(columnsOf(values, '', 0));
