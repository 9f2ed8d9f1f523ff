import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { limits } from '../limits';
import { problem } from '../problems/import-problems';
import { FileRefusal } from './entry';

/** The first chunks of a stream, until they hold `length` units, and the stream whole again. */
export async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  length: number,
) {
  const iterator = source[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  let failure: { error: unknown } | undefined;
  try {
    for (let held = 0; held < length;) {
      const next = await iterator.next();
      if (next.done) break;
      head.push(next.value);
      held += next.value.length;
    }
  } catch (error) {
    // A file that breaks off still gives the rows before the break.
    if (head.length === 0) throw error;
    failure = { error };
  }

  async function* whole() {
    try {
      yield* head;
      if (failure) throw failure.error;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, whole: whole() };
}

export function refuseOver(maxSize: number, size: number, what: string) {
  if (size > maxSize) throw new FileRefusal(problem('tooLarge', { what, bytes: maxSize }));
}

export async function gather(source: AsyncIterable<Uint8Array>, maxBytes: number, what: string) {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of source) {
    bytes += chunk.length;
    refuseOver(maxBytes, bytes, what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function* gunzip(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const inflater = createGunzip({ chunkSize: 64 * 1024 });
  // A failure of either stream ends the loop below, which reports it.
  pipeline(Readable.from(source), inflater, () => undefined);
  let unpacked = 0;
  try {
    for await (const chunk of inflater as AsyncIterable<Buffer>) {
      unpacked += chunk.length;
      if (
        unpacked > limits.gzipRatioFromBytes &&
        unpacked > inflater.bytesWritten * limits.gzipRatio
      ) {
        throw new FileRefusal(problem('gzipTooLarge'));
      }
      yield chunk;
    }
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code;
    throw code?.startsWith('Z_') ? new FileRefusal(problem('gzipDamaged')) : error;
  }
}
