import { searchWindow } from '@tw/contract';
import { inChunks } from '@tw/server-platform';
import type { Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printable, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { queryFromOptions, withQueryOptions, type QueryOptions } from './query-options';

const limit = parsedBy(
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(searchWindow)),
  `a whole number up to ${searchWindow}`,
);

export function addSearchCommand(program: Command) {
  withQueryOptions(program.command('search'))
    .description('list matching notices, newest first, with no level’s limits')
    .option('--limit <n>', 'how many to list', limit, 20)
    .option('--json', 'print {total, items}')
    .action(
      (words: string[] | undefined, options: QueryOptions & { limit: number; json?: boolean }) =>
        withProduct(async ({ search, notices }) => {
          await search.catchUp();
          const selection = search.unrestricted(queryFromOptions(words, options));
          const { total, ids } = await search.find(selection, {
            sort: 'date',
            limit: options.limit,
          });
          const items: Awaited<ReturnType<typeof notices.printed>> = [];
          for (const chunk of inChunks(ids)) items.push(...(await notices.printed(chunk)));

          await printResult(options, { total, items }, () => {
            const lines = items.map(({ id, publishedAt, kind, province, title }) =>
              [id, publishedAt?.slice(0, 10) ?? '-', kind, province ?? '-', printable(title)].join(
                '\t',
              ),
            );
            return [...lines, `${items.length} of ${total} matching notices.`].join('\n');
          });
        }),
    );
}
