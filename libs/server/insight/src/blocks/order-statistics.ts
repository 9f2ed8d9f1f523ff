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
