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

/** Columns say unknown with NaN, and the contract with null. */
export const orNull = (figure: number | undefined) =>
  figure === undefined || Number.isNaN(figure) ? null : figure;

/** A sum is unknown only while all its parts are. */
export function plus(sum = NaN, amount = NaN) {
  if (Number.isNaN(amount)) return sum;
  return Number.isNaN(sum) ? amount : sum + amount;
}

export function medianOf(ascending: ArrayLike<number>) {
  const middle = (ascending.length - 1) / 2;
  return orNull(
    ((ascending[Math.floor(middle)] ?? NaN) + (ascending[Math.ceil(middle)] ?? NaN)) / 2,
  );
}
