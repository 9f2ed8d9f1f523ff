interface ArrayType<Typed> {
  new (buffer: ArrayBuffer, offset?: number, length?: number): Typed;
  BYTES_PER_ELEMENT: number;
}

/**
 * Hands out the large arrays of one analysis from a buffer that the next can use again. Fresh ones
 * cost a page fault for every 4 kB, and a full garbage collection for every few dozen MB.
 */
export class Scratch {
  /** In bytes, with those that did not fit. */
  taken = 0;

  constructor(readonly buffer = new ArrayBuffer(0)) {}

  /** Filled with zeros. */
  take<Typed>(Type: ArrayType<Typed>, length: number): Typed {
    const offset = this.taken;
    const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 8) * 8;
    this.taken += bytes;
    if (this.taken > this.buffer.byteLength) return new Type(new ArrayBuffer(bytes), 0, length);
    new Uint8Array(this.buffer, offset, bytes).fill(0);
    return new Type(this.buffer, offset, length);
  }
}

/** Lends one buffer to one analysis at a time, whose result must hold none of its arrays. */
export function createScratchLender() {
  let spare: ArrayBuffer | undefined;
  return async <Result>(work: (scratch: Scratch) => Promise<Result>) => {
    const scratch = new Scratch(spare);
    spare = undefined;
    // After a failure some of the work may still be running, so its buffer is not lent again.
    const result = await work(scratch);
    const { buffer, taken } = scratch;
    spare ??= taken > buffer.byteLength ? new ArrayBuffer(Math.ceil(taken * 1.1)) : buffer;
    return result;
  };
}
