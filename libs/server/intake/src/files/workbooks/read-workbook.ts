import { messageOf } from '@tw/server-platform';
import { type Entry, FileRefusal, type HeaderScore, type Problem } from '../entry';
import { readTable } from '../table';
import { openArchive } from './archive';
import { xlsSheets } from './xls-sheets';
import { workbookPart, xlsxSheets } from './xlsx-sheets';

async function* sheetsOf(content: Buffer | string) {
  if (typeof content === 'string' || content.toString('latin1', 0, 2) !== 'PK')
    return yield* xlsSheets(content);
  const archive = await openArchive(content);
  if (!archive.has(workbookPart))
    throw new FileRefusal('the file is a zip archive or a document, not an XLSX workbook');
  yield* xlsxSheets(archive);
}

function refusalOf(error: unknown) {
  if (error instanceof FileRefusal) return error;
  const message = messageOf(error);
  if (/password|encrypt/i.test(message))
    return new FileRefusal('the workbook has a password; save it without one');
  return new FileRefusal(`the file is damaged or is not a workbook (${message})`);
}

/** Every sheet of an XLSX, XLS or XML workbook. A sheet with no table is passed over if another has one. */
export async function* readWorkbook(
  content: Buffer | string,
  scoreHeader: HeaderScore,
): AsyncGenerator<Entry, void> {
  const withoutTable: Problem[] = [];
  let hasTable = false;
  try {
    for await (const { name: sheet, rows } of sheetsOf(content)) {
      for await (const entry of readTable(rows, scoreHeader)) {
        if ('problem' in entry && entry.row === 0) {
          withoutTable.push({ ...entry, sheet });
        } else {
          hasTable = true;
          yield { ...entry, sheet };
        }
      }
    }
  } catch (error) {
    throw refusalOf(error);
  }
  yield* hasTable
    ? withoutTable.map(({ problem, ...place }) => ({
        ...place,
        skipped: `a sheet where ${problem}`,
      }))
    : withoutTable;
}
