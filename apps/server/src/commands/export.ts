import { extname } from 'node:path';
import {
  builtInExportTemplates,
  exportField,
  exportFields,
  exportFormat,
  type ExportField,
} from '@tw/contract';
import { writeSheet } from '@tw/server-exports';
import { codeOf, OperatorError, reasonOf } from '@tw/server-platform';
import type { Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { queryFromOptions, withQueryOptions, type QueryOptions } from './query-options';

/** Excel opens no more, with the header. */
const sheetRows = 1_048_575;

const outFile = z
  .string()
  .transform((path) => ({ path, format: extname(path).slice(1).toLowerCase() }))
  .pipe(z.object({ path: z.string(), format: exportFormat }));

const fieldList = z
  .string()
  .transform((list) => list.split(',').map((field) => field.trim()))
  .pipe(exportFields);

interface Options extends QueryOptions {
  out: z.output<typeof outFile>;
  fields?: ExportField[];
  limit?: number;
  json?: boolean;
}

async function exportTo(words: string[] | undefined, options: Options) {
  const { out, limit = Infinity } = options;
  const query = queryFromOptions(words, options);
  const fields =
    options.fields ??
    builtInExportTemplates[query.collection === 'notice' ? 'notice' : 'projects'].fields;

  const rows = await withProduct(async ({ search, notices }) => {
    await search.catchUp();
    const { ids } = await search.find(search.unrestricted(query), { sort: 'date', limit });
    if (out.format === 'xlsx' && ids.length > sheetRows) {
      throw new OperatorError(
        `${ids.length} notices match, and a sheet holds ${sheetRows}: narrow the query or write CSV.`,
      );
    }
    return writeSheet({
      ...out,
      fields,
      ids,
      load: await notices.sheetRows(ids, null),
    }).catch((error: unknown) => {
      throw /^E[A-Z]+$/.test(codeOf(error) ?? '')
        ? new OperatorError(`${out.path} cannot be written (${reasonOf(error)}).`)
        : error;
    });
  });
  await printResult(
    options,
    { rows, file: out.path },
    () => `${rows} notices written to ${out.path}.`,
  );
}

export function addExportCommand(program: Command) {
  withQueryOptions(program.command('export'))
    .description('write matching notices to a file, newest first, with no level’s limits')
    .requiredOption(
      '--out <file>',
      'a .xlsx or .csv file',
      parsedBy(outFile, 'a file name that ends in .xlsx or .csv'),
    )
    .option(
      '--fields <list>',
      `columns, from ${exportField.options.join(', ')}`,
      parsedBy(fieldList, 'column names with commas between; --help lists them'),
    )
    .option(
      '--limit <n>',
      'only the newest so many',
      parsedBy(z.coerce.number().int().min(0), 'a whole number'),
    )
    .option('--json', 'print {rows, file}')
    .action(exportTo);
}
