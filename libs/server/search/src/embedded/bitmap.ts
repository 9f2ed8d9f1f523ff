export type Bitmap = Int32Array;

export const emptyBitmap = (highest: number): Bitmap => new Int32Array((highest >> 5) + 1);

export const hasBit = (bits: Bitmap, at: number) => ((bits[at >> 5] ?? 0) & (1 << at)) !== 0;

export function setBit(bits: Bitmap, at: number): void {
  bits[at >> 5] = (bits[at >> 5] ?? 0) | (1 << at);
}
