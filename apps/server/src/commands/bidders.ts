import type { ReadOptions } from '@tw/server-intake';
import type { Command } from 'commander';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { forEachNotice } from './read';
import { withReadingOptions } from './reading-options';

export function addBiddersCommand(program: Command) {
  withReadingOptions(program.command('bidders'))
    .description('print the ten likeliest bidders for each tender in files, and store nothing')
    .action((files: string[], options: ReadOptions & { json?: boolean }) =>
      withProduct(({ rivals }) => {
        const find = rivals.bidderFinder();
        return forEachNotice(files, options, async ({ url, title, facts }) => {
          const bidders = (await find({ ...facts, title })).map(({ name }) => name);
          await printResult(
            options,
            { url, bidders },
            () => `${title}\n  ${bidders.join('、') || 'No stored list or award is near it.'}`,
          );
        });
      }),
    );
}
