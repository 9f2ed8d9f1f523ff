// Each narrows numbers in place, and returns those that are left. A call for each of a million
// ordinals costs several times as much as a loop of its own, which the commonest tests therefore have.
import { inRange, type Range } from '@tw/matching';

export function keep(numbers: Int32Array, passes: (number: number) => boolean): Int32Array {
  let kept = 0;
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at] ?? 0;
    if (passes(number)) numbers[kept++] = number;
  }
  return numbers.subarray(0, kept);
}

export function keepInRange(ordinals: Int32Array, values: Float64Array, range: Range): Int32Array {
  let kept = 0;
  for (let at = 0; at < ordinals.length; at++) {
    const ordinal = ordinals[at] ?? 0;
    if (inRange(values[ordinal] ?? NaN, range)) ordinals[kept++] = ordinal;
  }
  return ordinals.subarray(0, kept);
}

export function keepIds(ordinals: Int32Array, ids: Int32Array, after: number, upTo: number) {
  let kept = 0;
  for (let at = 0; at < ordinals.length; at++) {
    const ordinal = ordinals[at] ?? 0;
    const id = ids[ordinal] ?? 0;
    if (id > after && id <= upTo) ordinals[kept++] = ordinal;
  }
  return ordinals.subarray(0, kept);
}

export function keepFaultless(ordinals: Int32Array, profile: Int32Array, faults: Uint8Array) {
  let kept = 0;
  for (let at = 0; at < ordinals.length; at++) {
    const ordinal = ordinals[at] ?? 0;
    ordinals[kept] = ordinal;
    // 1 for no faults and else 0, without a branch.
    kept += ((faults[profile[ordinal] ?? 0] ?? 0) - 1) >>> 31;
  }
  return ordinals.subarray(0, kept);
}
