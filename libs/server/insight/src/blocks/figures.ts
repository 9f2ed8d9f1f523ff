/** Columns say unknown with NaN, and the contract with null. */
export const orNull = (figure: number | undefined) =>
  figure === undefined || Number.isNaN(figure) ? null : figure;

/** A sum is unknown only while all its parts are. */
export function plus(sum = NaN, amount = NaN) {
  if (Number.isNaN(amount)) return sum;
  return Number.isNaN(sum) ? amount : sum + amount;
}

/** Those of `ids` whose value in a column lies between two bounds, both included. NaN never does. */
export function idsBetween(
  ids: Int32Array,
  column: Int32Array | Float64Array,
  least: number,
  most: number,
) {
  const kept: number[] = [];
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    const value = column[id] ?? NaN;
    if (value >= least && value <= most) kept.push(id);
  }
  return kept;
}
