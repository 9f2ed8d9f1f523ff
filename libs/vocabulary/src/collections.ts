/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item of each key, in the order of first appearance. */
export const distinctBy = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown) =>
  [...grouped(items, keyOf).values()].map(([first]) => first);

/** Each known item once, in the order of first appearance. */
export const distinct = <Item>(items: Iterable<Item | null>): Item[] =>
  [...new Set(items)].filter((item) => item !== null);

export function sumOf<Item>(items: Iterable<Item>, valueOf: (item: Item) => number) {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export const sum = (values: Iterable<number>) => sumOf(values, (value) => value);

/** Adds to a running total, or counts. */
export const addTo = <Key>(totals: Map<Key, number>, key: Key, amount = 1) =>
  totals.set(key, (totals.get(key) ?? 0) + amount);

/** The value that a `share` of the others lie below, interpolated between two. NaN of no values. */
export function quantile(values: ArrayLike<number>, share: number) {
  const ascending = new Float64Array(values).sort();
  const at = (ascending.length - 1) * share;
  const [below = NaN, above = below] = ascending.subarray(Math.floor(at));
  return below * (1 - (at % 1)) + above * (at % 1);
}

export const median = (values: ArrayLike<number>) => quantile(values, 0.5);
