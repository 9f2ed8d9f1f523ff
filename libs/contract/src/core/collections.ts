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

/** Each known item once, in the order of first appearance. */
export const distinct = <Item>(items: Iterable<Item | null>): Item[] =>
  [...new Set(items)].filter((item) => item !== null);

export function sumOf<Item>(items: Iterable<Item>, valueOf: (item: Item) => number) {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export const sum = (values: Iterable<number>) => sumOf(values, (value) => value);
