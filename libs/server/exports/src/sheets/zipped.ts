import { Zip, ZipDeflate } from 'fflate';

type Texts = Iterable<string> | AsyncIterable<string>;

/** A ZIP of these parts, made only as fast as it is read. */
export async function* zipped(parts: Iterable<readonly [name: string, texts: Texts]>) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });

  for (const [name, texts] of parts) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for await (const text of texts) {
      if (text) entry.push(Buffer.from(text));
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
