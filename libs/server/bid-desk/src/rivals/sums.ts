export function sumOf<Item>(items: Iterable<Item>, valueOf: (item: Item) => number) {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

export const addTo = <Key>(totals: Map<Key, number>, key: Key, amount = 1) =>
  totals.set(key, (totals.get(key) ?? 0) + amount);
