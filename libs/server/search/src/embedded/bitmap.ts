export type Bitmap = Int32Array;

export const emptyBitmap = (highest: number): Bitmap => new Int32Array((highest >> 5) + 1);

export const hasBit = (bits: Bitmap, at: number) => ((bits[at >> 5] ?? 0) & (1 << at)) !== 0;

export function setBit(bits: Bitmap, at: number): void {
  bits[at >> 5] = (bits[at >> 5] ?? 0) | (1 << at);
}

export function clearBit(bits: Bitmap, at: number): void {
  bits[at >> 5] = (bits[at >> 5] ?? 0) & ~(1 << at);
}

/** The places of the set bits, ascending, in the given room. */
export function listBits(bits: Bitmap, room: Int32Array): Int32Array {
  let count = 0;
  for (let at = 0; at < bits.length; at++)
    for (let rest = bits[at] ?? 0; rest !== 0; rest &= rest - 1)
      room[count++] = 32 * at + 31 - Math.clz32(rest & -rest);
  return room.subarray(0, count);
}

/** Narrows `bits` in place to those that `other` has too or, with a `flip` of -1, lacks. */
export function intersect(bits: Bitmap, other: Bitmap, flip = 0): void {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) & ((other[at] ?? 0) ^ flip);
}
