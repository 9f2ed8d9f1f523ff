// A backup is gzipped JSON, one entry to a line, so that either database, and a person, can read it.
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { codeOf, OperatorError, reasonOf } from '../operator-error';
import { storedName } from '../store/files';
import { writeWhole } from '../store/write-whole';

export const format = 'tender-workbench backup 1';

const bytes = z.codec(z.object({ base64: z.string() }), z.instanceof(Buffer), {
  decode: ({ base64 }) => Buffer.from(base64, 'base64'),
  encode: (buffer) => ({ base64: buffer.toString('base64') }),
});
const cell = z.union([z.string(), z.number(), z.null(), bytes]);

const header = z.object({
  is: z.literal('header'),
  format: z.string(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()),
});

const entry = z.discriminatedUnion('is', [
  header,
  z.object({ is: z.literal('file'), name: z.string().regex(storedName), at: z.int(), bytes }),
  z.object({
    is: z.literal('rows'),
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(cell)),
  }),
  z.object({ is: z.literal('sequence'), table: z.string(), lastId: z.int() }),
  z.object({ is: z.literal('end'), entries: z.int() }),
]);

export type Cell = z.output<typeof cell>;
export type Entry = z.output<typeof entry>;

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeEntries(path: string, entries: AsyncIterable<Entry>) {
  const lineOf = (one: Entry) => `${JSON.stringify(entry.encode(one))}\n`;
  async function* lines() {
    let count = 0;
    for await (const one of entries) {
      yield lineOf(one);
      count += 1;
    }
    yield lineOf({ is: 'end', entries: count });
  }

  try {
    await writeWhole(path, (unfinished) =>
      pipeline(
        lines,
        createGzip({ level: 3 }),
        createWriteStream(unfinished, { mode: 0o600, flush: true }),
      ),
    );
  } catch (error) {
    throw new OperatorError(`The backup ${path} cannot be written (${reasonOf(error)}).`);
  }
}

async function* linesOf(path: string) {
  const file = createReadStream(path);
  const text = file.pipe(createGunzip({ chunkSize: 2 ** 18 })).setEncoding('utf8');
  file.on('error', (error) => text.destroy(error));
  try {
    let begun = '';
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = begun + lines[0];
      begun = lines.pop() ?? '';
      yield* lines;
    }
  } finally {
    file.destroy();
  }
}

/** Damage may show only at the very end, so nothing that is read can be trusted until then. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  let count = 0;
  let whole = false;
  try {
    for await (const line of linesOf(path)) {
      const read = (count === 0 ? header : entry).parse(JSON.parse(line));
      if (read.is === 'header' && read.format !== format)
        throw new OperatorError(
          `A newer version has written ${path}: use that one or a later one.`,
        );
      whole = read.is === 'end' && read.entries === count;
      count += 1;
      yield read;
    }
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (codeOf(error)?.startsWith('E'))
      throw new OperatorError(`${path} cannot be read (${reasonOf(error)}).`);
    whole = false;
  }
  if (whole) return;
  throw new OperatorError(
    count === 0
      ? `${path} is not a backup, or its beginning is damaged: give the file as \`backup\` wrote it, not unpacked.`
      : `${path} is damaged or cut short: copy it again, or use another backup.`,
  );
}
