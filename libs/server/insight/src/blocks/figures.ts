/** Columns say unknown with NaN, and the contract with null. */
export const orNull = (figure: number | undefined) =>
  figure === undefined || Number.isNaN(figure) ? null : figure;

/** A sum is unknown only while all its parts are. */
export function plus(sum = NaN, amount = NaN) {
  if (Number.isNaN(amount)) return sum;
  return Number.isNaN(sum) ? amount : sum + amount;
}

/** The places of the values that are not NaN. */
export function knownPlaces(values: Float64Array) {
  const places = new Int32Array(values.length);
  let size = 0;
  for (let at = 0; at < values.length; at++) {
    places[size] = at;
    size += Number(!Number.isNaN(values[at]));
  }
  return places.subarray(0, size);
}
