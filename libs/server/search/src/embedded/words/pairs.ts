/** Two neighbouring UTF-16 units as one number. Pairs that begin alike are neighbours in order. */
export const pairOf = (first: number, second: number) => first * 0x10000 + second;

export type AddList = (pair: number, positions: Int32Array) => void;

/** Where each unit's run begins, were the units sorted. */
function runStarts(units: Uint16Array): Int32Array {
  const starts = new Int32Array(0x10001);
  for (let at = 0; at < units.length; at++) {
    const next = (units[at] ?? 0) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let unit = 1; unit < starts.length; unit++)
    starts[unit] = (starts[unit] ?? 0) + (starts[unit - 1] ?? 0);
  return starts;
}

/** Every position but the last, ordered by the pair that begins there: a radix sort of two passes. */
function sortedByPair(units: Uint16Array): Int32Array {
  const [firsts, seconds] = [units.subarray(0, -1), units.subarray(1)];
  const bySecond = new Int32Array(seconds.length);
  let free = runStarts(seconds);
  for (let position = 0; position < seconds.length; position++) {
    const unit = seconds[position] ?? 0;
    const place = free[unit] ?? 0;
    bySecond[place] = position;
    free[unit] = place + 1;
  }
  const byPair = new Int32Array(firsts.length);
  free = runStarts(firsts);
  for (let at = 0; at < bySecond.length; at++) {
    const position = bySecond[at] ?? 0;
    const unit = firsts[position] ?? 0;
    const place = free[unit] ?? 0;
    byPair[place] = position;
    free[unit] = place + 1;
  }
  return byPair;
}

/** Gives each pair of a text, in order, with its positions, in order. */
export function listPairs(units: Uint16Array, add: AddList): void {
  const positions = sortedByPair(units);
  for (let from = 0, to = 0; from < positions.length; from = to) {
    const start = positions[from] ?? 0;
    const [first = 0, second = 0] = [units[start], units[start + 1]];
    for (; to < positions.length; to++) {
      const position = positions[to] ?? 0;
      if (units[position + 1] !== second || units[position] !== first) break;
    }
    add(pairOf(first, second), positions.subarray(from, to));
  }
}
