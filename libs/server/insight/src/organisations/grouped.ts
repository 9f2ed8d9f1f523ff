/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const countDistinct = <Item>(items: Item[], keyOf: (item: Item) => unknown) =>
  new Set(items.map(keyOf)).size;
