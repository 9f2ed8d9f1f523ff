import { isAscii } from 'node:buffer';
import { peek } from './bytes';

const sampleBytes = 64 * 1024;

/** Without a byte-order mark, UTF-16 shows in the zero byte of every separator and line end. */
function wideEncodingOf(sample: Buffer) {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const zeros = { even: 0, odd: 0 };
  for (let at = sample.indexOf(0); at >= 0; at = sample.indexOf(0, at + 1))
    zeros[at % 2 ? 'odd' : 'even'] += 1;
  if (zeros.even + zeros.odd < Math.max(3, sample.length / 100)) return null;
  if (zeros.odd > zeros.even * 3) return 'utf-16le';
  return zeros.even > zeros.odd * 3 ? 'utf-16be' : null;
}

/** GB18030 read as UTF-8 is mostly invalid, whereas a damaged UTF-8 file is so only here and there. */
function narrowEncodingOf(sample: Buffer) {
  const beyondAscii = new TextDecoder()
    .decode(sample, { stream: true })
    .replace(/\p{ASCII}+/gu, '');
  const invalid = beyondAscii.replace(/[^\ufffd]+/g, '');
  return invalid.length > beyondAscii.length / 2 ? 'gb18030' : 'utf-8';
}

export const decodeWhole = (bytes: Buffer) =>
  new TextDecoder(wideEncodingOf(bytes.subarray(0, sampleBytes)) ?? narrowEncodingOf(bytes)).decode(
    bytes,
  );

/** The text of UTF-8, UTF-16 or GB18030 bytes. The choice waits for the first byte that tells them apart. */
export async function* decode(source: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const { head, whole } = await peek(source, sampleBytes);
  const wide = wideEncodingOf(Buffer.concat(head));
  if (wide) return yield* decodeAs(wide, [], whole);
  for await (const chunk of whole) {
    if (!isAscii(chunk)) {
      const rest = await peek(whole, sampleBytes);
      return yield* decodeAs(
        narrowEncodingOf(Buffer.concat([chunk, ...rest.head])),
        [chunk],
        rest.whole,
      );
    }
    yield chunk.toString('latin1');
  }
}

async function* decodeAs(encoding: string, first: Buffer[], rest: AsyncIterable<Buffer>) {
  const decoder = new TextDecoder(encoding);
  for (const chunk of first) yield decoder.decode(chunk, { stream: true });
  for await (const chunk of rest) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
