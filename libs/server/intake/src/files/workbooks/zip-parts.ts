import { type Entry, fromBufferPromise } from 'yauzl';
import { limits } from '../../limits';
import { problem } from '../../problems/import-problems';
import { FileRefusal } from '../entry';

/** The parts of a zip file by their lower-case names. A part that outgrows its declared size fails as it is read. */
export async function openZipParts(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry);
    unpacked += entry.uncompressedSize;
  }
  if (unpacked > limits.workbookBytes) {
    throw new FileRefusal(problem('workbookTooLarge'));
  }

  return {
    has: (name: string) => parts.has(name.toLowerCase()),

    /** An absent part is empty. */
    async *text(name: string): AsyncGenerator<string> {
      const entry = parts.get(name.toLowerCase());
      if (!entry) return;
      const decoder = new TextDecoder();
      const stream: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
      for await (const chunk of stream) yield decoder.decode(chunk, { stream: true });
    },
  };
}

export type ZipParts = Awaited<ReturnType<typeof openZipParts>>;
