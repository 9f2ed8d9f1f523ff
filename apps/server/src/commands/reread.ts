import type { Command } from 'commander';
import { countRemarks, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

export function addRereadCommand(program: Command) {
  program
    .command('reread')
    .description('read stored notices with the present reader; ids and staff corrections stay')
    .option('--all', 'also the records that this version of the reader has read')
    .option('--json', 'print {records, changed}')
    .action((options: { all?: boolean; json?: boolean }) =>
      withProduct(async ({ notices, search }) => {
        const onProgress = countRemarks('records');
        const result = await notices.reread({ all: options.all, onProgress });
        await search.catchUp();
        await printResult(
          options,
          result,
          () => `${result.records} records were read again, and ${result.changed} notices changed.`,
        );
      }),
    );
}
