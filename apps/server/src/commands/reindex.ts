import type { Command } from 'commander';
import { printResult, remark } from '../cli/output';
import { withProduct } from '../cli/with-product';

const reportEvery = 10_000;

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
        let reported = 0;
        const indexed = await search.reindex((done) => {
          if (done - reported < reportEvery) return;
          reported = done;
          remark(`${done} of ${total} notices`);
        });
        await printResult(options, { indexed }, () => `${indexed} notices are searchable.`);
      }),
    );
}
