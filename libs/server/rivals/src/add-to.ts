export const addTo = <Key>(totals: Map<Key, number>, key: Key, amount = 1) =>
  totals.set(key, (totals.get(key) ?? 0) + amount);
