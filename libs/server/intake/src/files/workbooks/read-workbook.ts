import { messageOf } from '@tw/server-platform';
import { problem } from '../../problems/import-problems';
import { type Entry, FileRefusal, type HeaderScore } from '../entry';
import { readTable } from '../table';
import { openZipParts } from './zip-parts';
import { xlsSheets } from './xls-sheets';
import { workbookPart, xlsxSheets } from './xlsx-sheets';

async function* sheetsOf(content: Buffer | string) {
  if (typeof content === 'string' || content.toString('latin1', 0, 2) !== 'PK')
    return yield* xlsSheets(content);
  const parts = await openZipParts(content);
  if (!parts.has(workbookPart)) throw new FileRefusal(problem('notWorkbook'));
  yield* xlsxSheets(parts);
}

function refusalOf(error: unknown) {
  if (error instanceof FileRefusal) return error;
  const message = messageOf(error);
  if (/password|encrypt/i.test(message)) return new FileRefusal(problem('workbookLocked'));
  return new FileRefusal(problem('workbookDamaged', { detail: message }));
}

/** Every visible sheet of an XLSX, XLS or XML workbook. A sheet with no table is passed over if another has one. */
export async function* readWorkbook(
  content: Buffer | string,
  scoreHeader: HeaderScore,
): AsyncGenerator<Entry, void> {
  const withoutTable: { sheet: string; found: string[] }[] = [];
  let hasTable = false;
  try {
    for await (const { name: sheet, rows } of sheetsOf(content)) {
      if (!rows) yield { row: 0, sheet, skipped: problem('hiddenSheet') };
      for await (const entry of readTable(rows ?? [], scoreHeader)) {
        if ('problem' in entry && entry.problem.code === 'noTitleColumn') {
          withoutTable.push({ sheet, ...entry.problem.params });
        } else {
          hasTable = true;
          yield { ...entry, sheet };
        }
      }
    }
  } catch (error) {
    throw refusalOf(error);
  }
  for (const { sheet, found } of withoutTable)
    yield hasTable
      ? { row: 0, sheet, skipped: problem('sheetWithoutTable', { found }) }
      : { row: 0, sheet, problem: problem('noTitleColumn', { found }) };
}
