interface Entry {
  key: number;
  figure: number;
}

const inOrder = (a: Entry, b: Entry) => b.figure - a.figure || a.key - b.key;

/** The places of the largest figures, lowest place first among equals. NaN is never one of them. */
export function largest(figures: ArrayLike<number>, wanted: number): number[] {
  const best: Entry[] = [];
  let least = -Infinity;
  for (let key = 0; key < figures.length; key++) {
    const figure = figures[key] ?? NaN;
    if (figure > least && best.push({ key, figure }) >= 2 * wanted) {
      best.sort(inOrder).length = wanted;
      least = best.at(-1)?.figure ?? least;
    }
  }
  return best
    .sort(inOrder)
    .slice(0, wanted)
    .map(({ key }) => key);
}

/** Quickselect: moves the values so that none before `place` is larger, and none after it smaller. */
function settle(values: Float64Array, place: number) {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[low + Math.floor(Math.random() * (high - low))] ?? NaN;
    let left = low;
    let right = high;
    while (left <= right) {
      while ((values[left] ?? NaN) < pivot) left++;
      while ((values[right] ?? NaN) > pivot) right--;
      if (left > right) break;
      const moved = values[left] ?? NaN;
      values[left++] = values[right] ?? NaN;
      values[right--] = moved;
    }
    if (place > right) low = left;
    if (place < left) high = right;
  }
  return values[place] ?? NaN;
}

/** Takes linear time, and leaves the values in another order. */
export function medianOf(values: Float64Array) {
  if (values.length === 0) return null;
  const middle = values.length >> 1;
  const upper = settle(values, middle);
  if (values.length % 2 === 1) return upper;
  let lower = -Infinity;
  for (let at = 0; at < middle; at++) lower = Math.max(lower, values[at] ?? NaN);
  return (lower + upper) / 2;
}
