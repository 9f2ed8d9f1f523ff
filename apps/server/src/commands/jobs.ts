import { OperatorError } from '@tw/server-platform';
import type { Command } from 'commander';
import { z } from 'zod';
import { parsedBy } from '../cli/arguments';
import { printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

const jobId = parsedBy(z.coerce.number().int().positive(), 'a whole number from 1');

/** A job can be any brand's order or erasure, so no brand's staff can drop one. */
export function addJobsCommand(program: Command) {
  program
    .command('jobs')
    .description('act on background jobs')
    .command('discard')
    .description('remove a job that has given up; its work is then never done')
    .argument('<id>', 'its number on the page 失败任务', jobId)
    .option('--json', 'print {name}')
    .action((id: number, options: { json?: boolean }) =>
      withProduct(async ({ platform: { jobs, audit, brands } }) => {
        const job = await jobs.discard(id);
        if (!job) throw new OperatorError(`There is no job ${id} that has given up.`);
        for (const brand of brands.ids)
          await audit.record({ brand, userId: null }, 'job.discard', { about: job.name, id });
        await printResult(options, job, ({ name }) => `Job ${id} (${name}) is discarded.`);
      }),
    );
}
