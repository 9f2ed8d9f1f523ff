import type { Command } from 'commander';
import { countRemarks, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

export function addReindexCommand(program: Command) {
  program
    .command('reindex')
    .description(
      'bring the search index into line with the stored notices; a running server keeps answering',
    )
    .option('--json', 'print {indexed}')
    .action((options: { json?: boolean }) =>
      withProduct(async ({ search, notices }) => {
        const total = await notices.count();
        const indexed = await search.reindex(countRemarks(`of ${total} notices`));
        await printResult(options, { indexed }, () => `${indexed} notices are searchable.`);
      }),
    );
}
