import { codeOf, messageOf } from '@tw/server-platform';
import { limits } from '../limits';
import { type ImportProblem, problem } from '../problems/import-problems';
import { gather, gunzip, peek, refuseOver } from './bytes';
import { readDelimited, separatorOf } from './delimited';
import { decode } from './encoding';
import { type Entry, FileRefusal, type HeaderScore } from './entry';
import { jsonReaderFor } from './json';
import { splitLines } from './lines';
import { readTable } from './table';
import { readWorkbook } from './workbooks/read-workbook';

const signatures = [
  ['1f8b', 'gzip'],
  ['504b0304', 'workbook'],
  ['d0cf11e0', 'workbook'],
  ['25504446', 'pdf'],
  ['52617221', 'rar'],
  ['377abcaf', '7z'],
  ['89504e47', 'image'],
  ['ffd8ff', 'image'],
] as const;

const systemFaults: Readonly<Record<string, ImportProblem>> = {
  ENOENT: problem('noFile'),
  EISDIR: problem('folder'),
  EACCES: problem('forbidden'),
};

async function wholeText(chunks: AsyncIterable<string>, maxLength: number, what: string) {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    refuseOver(maxLength, text.length, what);
  }
  return text;
}

async function* readText(
  source: AsyncIterable<string>,
  scoreHeader: HeaderScore,
  fileBytes: number,
): AsyncGenerator<Entry, void> {
  const { head: chunks, whole: text } = await peek(source, 1_000_000);
  const head = chunks.join('').trimStart();
  if (head === '') throw new FileRefusal(problem('empty'));
  const readJson = jsonReaderFor(head);
  if (readJson) return yield* readJson(text, scoreHeader);
  if (/^<\?xml[^]{0,500}<Workbook/.test(head)) {
    refuseOver(limits.workbookBytes, fileBytes, 'the workbook');
    return yield* readWorkbook(
      await wholeText(text, limits.workbookBytes, 'the workbook'),
      scoreHeader,
    );
  }
  if (/^<[!?a-z]/i.test(head)) {
    const { readSavedPage } = await import('./saved-page');
    return yield* readSavedPage(await wholeText(text, limits.pageBytes, 'the page'), scoreHeader);
  }
  if (head.slice(0, 2000).replace(/[^\p{Cc}\ufffd]|\s/gu, '').length > 100)
    throw new FileRefusal(problem('unsupported', { format: 'binary' }));
  yield* readTable(
    readDelimited(splitLines(text), separatorOf(head, scoreHeader)),
    scoreHeader,
    true,
  );
}

async function* readBytes(
  source: AsyncIterable<Buffer>,
  scoreHeader: HeaderScore,
  fileBytes: number,
  packed = false,
): AsyncGenerator<Entry, void> {
  const { head, whole } = await peek(source, 4);
  const start = Buffer.concat(head).toString('hex', 0, 4);
  const format = signatures.find(([signature]) => start.startsWith(signature))?.[1];
  if (format === undefined) return yield* readText(decode(whole), scoreHeader, fileBytes);
  if (format === 'workbook') {
    refuseOver(limits.workbookBytes, fileBytes, 'the workbook');
    return yield* readWorkbook(
      await gather(whole, limits.workbookBytes, 'the workbook'),
      scoreHeader,
    );
  }
  if (format === 'gzip' && !packed)
    return yield* readBytes(gunzip(whole), scoreHeader, fileBytes, true);
  throw new FileRefusal(problem('unsupported', { format }));
}

/**
 * The rows of a file in any supported format, which its content tells. A fault of the whole file is
 * row 0. Where `fileBytes` is known, a workbook that is too large is refused unread.
 */
export async function* readEntries(
  bytes: AsyncIterable<Buffer>,
  scoreHeader: HeaderScore,
  fileBytes = 0,
): AsyncGenerator<Entry, void> {
  try {
    yield* readBytes(bytes, scoreHeader, fileBytes);
  } catch (error) {
    const fault =
      systemFaults[codeOf(error) ?? ''] ?? problem('unreadable', { detail: messageOf(error) });
    yield { row: 0, problem: error instanceof FileRefusal ? error.problem : fault };
  }
}
