import { sourceWords } from '@tw/server-collectors';
import type { Command } from 'commander';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

export function addOwedCommand(sources: Command) {
  sources
    .command('owed')
    .description('show what a source has listed and not read, and its count of each recent day')
    .argument('<name>')
    .option('--write-off', 'give it all up first; the notices stay as they are')
    .option('--json', 'print JSON')
    .action(async (name: string, options: { writeOff?: boolean; json?: boolean }) => {
      const owed = await withProduct(async ({ collectors }) => {
        if (options.writeOff) await collectors.sources.writeOff(name);
        return collectors.sources.owed(name);
      });
      await printResult(options, owed, ({ pages, lists, days }) =>
        [
          ...(pages.length + lists.length === 0 ? ['Nothing is owed.'] : []),
          ...lists.map(({ problem }) => sourceWords(problem).en),
          ...pages.map(
            ({ title, url, problem }) => `${title}  ${problem ? sourceWords(problem).en : url}`,
          ),
          ...days.map(
            ({ day, found, total, usual }) =>
              `${day}  found ${found}, the site counts ${total ?? '?'}, usually ${usual ?? '?'}`,
          ),
        ].join('\n'),
      );
    });
}
