import type { Command } from 'commander';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { describeCounts, progressRemarks } from './import';
import { describeRemarks } from './reading-options';

export function addCollectCommand(program: Command) {
  program
    .command('collect')
    .description('collect a source now, from where it last stopped')
    .argument('<source>', 'a name from "sources list"')
    .option('--json', 'print JSON')
    .action(async (name: string, options: { json?: boolean }) => {
      const interrupt = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());
      const result = await withProduct(({ collectors }) =>
        collectors.sources.collect(name, {
          signal: interrupt.signal,
          onProgress: progressRemarks(),
        }),
      );
      await printResult(options, result, ({ status, reason, rejected }) =>
        [
          ...describeRemarks('Rejected', rejected),
          `${describeCounts(result)}.`,
          `${name}: ${status}${reason ? `: ${reason}` : ''}`,
        ].join('\n'),
      );
      if (result.status !== 'complete') process.exitCode = 1;
    });
}
