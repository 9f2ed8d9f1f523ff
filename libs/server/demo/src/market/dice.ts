/** Seeded choices (mulberry32): the same seed always invents the same things. */
export function diceFor(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);

  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  const between = (low: number, high: number) => low + fraction() * (high - low);
  const whole = (low: number, high: number) => Math.floor(between(low, high + 1));

  function at<Item>(items: readonly Item[], share: number) {
    const item = items[Math.floor(share * items.length)];
    if (item === undefined) throw new RangeError('There is nothing to choose from.');
    return item;
  }

  /** Earlier items come up more often, as a market's leaders do. */
  const favouringFirst = <Item>(items: readonly Item[]) => at(items, fraction() ** 1.7);

  return {
    between,
    whole,
    favouringFirst,
    chance: (probability: number) => fraction() < probability,
    oneOf: <Item>(items: readonly Item[]) => at(items, fraction()),
    severalOf<Item>(items: readonly Item[], count: number) {
      const chosen = new Set<Item>();
      while (chosen.size < Math.min(count, items.length)) chosen.add(favouringFirst(items));
      return [...chosen];
    },
  };
}

export type Dice = ReturnType<typeof diceFor>;
