import type { Notices } from '@tw/server-notices';
import { OperatorError } from '@tw/server-platform';
import { shanghaiMinute } from '@tw/vocabulary';
import type { Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printable, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

type Batch = Awaited<ReturnType<Notices['batches']['list']>>['items'][number];

const wholeNumber = parsedBy(z.coerce.number().int().positive(), 'a whole number from 1');

const remarks: Record<Batch['status'], string> = {
  done: '',
  unfinished: '  (not finished)',
  undoing: '  (undo not finished: a running server finishes it, and so does "batches undo")',
  undone: '  (undone)',
};

const describeBatch = ({ id, label, startedAt, status, added, updated, unchanged }: Batch) =>
  `${id}  ${shanghaiMinute(startedAt)}  ${printable(label)}  ${added} added, ${updated} updated, ${unchanged} unchanged${remarks[status]}`;

export function addBatchesCommand(program: Command) {
  const batches = program.command('batches').description('list imports, or take one back');

  batches
    .command('list', { isDefault: true })
    .description('show the imports, newest first')
    .option('--page <number>', 'the page of 50 to show', wholeNumber, 1)
    .option('--json', 'print JSON')
    .action(async (options: { page: number; json?: boolean }) => {
      const list = await withProduct(({ notices }) =>
        notices.batches.list({ page: options.page, size: 50 }),
      );
      await printResult(options, list, ({ total, items }) =>
        [...items.map(describeBatch), `${total} in all.`].join('\n'),
      );
    });

  batches
    .command('undo')
    .description('remove what an import added, and put back what it changed')
    .argument('<id>', 'a number from "batches list"', wholeNumber)
    .option('--json', 'print JSON')
    .action(async (id: number, options: { json?: boolean }) => {
      const result = await withProduct(async ({ notices, search }) => {
        const undone = await notices.batches.undo(id);
        if (!undone) throw new OperatorError(`There is no batch ${id}.`);
        await search.catchUp();
        return undone;
      });
      await printResult(
        options,
        result,
        ({ records, shared, removed, changed }) =>
          `Batch ${id} is undone: ${records} records taken back, ${removed} notices removed, ${changed} changed.` +
          (shared > 0 ? ` ${shared} records stay, since other imports hold them too.` : ''),
      );
    });
}
