import { isAscii } from 'node:buffer';
import { chardet } from 'jschardet';
import { peek } from './bytes';

const sampleBytes = 16 * 1024;
const candidates = {
  includeEncodings: ['utf-8', 'gb18030', 'utf-16', 'utf-16-le', 'utf-16-be'],
  noMatchEncoding: 'utf-8',
};

/** One damaged character rules out every encoding, and then the part before it tells. */
function detected(sample: Buffer): string {
  const { encoding, confidence } = chardet.detect(sample, candidates);
  if (encoding === 'UTF-16') return sample[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  if (encoding?.startsWith('utf-16-')) return encoding.replace('16-', '16');
  if (encoding === 'GB18030') return encoding;
  const isSure = confidence >= chardet.MINIMUM_THRESHOLD || isAscii(sample);
  return isSure ? 'utf-8' : detected(sample.subarray(0, sample.length / 2));
}

/** The sample begins where ASCII ends, since a page may open with a long script. */
function decoderOf(bytes: Buffer) {
  const telling = bytes.findIndex((byte) => byte === 0 || byte > 0x7f);
  const start = Math.max(0, telling - (telling % 2));
  return new TextDecoder(detected(bytes.subarray(start, start + sampleBytes)));
}

/** The text of UTF-8, UTF-16 or GB18030 bytes, whatever charset they declare. */
export const decodeWhole = (bytes: Buffer) => decoderOf(bytes).decode(bytes);

/** As `decodeWhole`, for a stream. The choice waits for the first bytes that tell the encodings apart. */
export async function* decode(source: AsyncGenerator<Buffer>): AsyncGenerator<string> {
  for await (const chunk of source) {
    if (isAscii(chunk) && !chunk.includes(0)) {
      yield chunk.toString('latin1');
      continue;
    }
    const rest = await peek(source, sampleBytes);
    const decoder = decoderOf(Buffer.concat([chunk, ...rest.head]));
    yield decoder.decode(chunk, { stream: true });
    for await (const later of rest.whole) yield decoder.decode(later, { stream: true });
    yield decoder.decode();
    return;
  }
}
