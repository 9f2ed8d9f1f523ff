import type { Command } from 'commander';
import { work } from '../serving/work';

export function addWorkerCommand(program: Command) {
  program
    .command('worker')
    .description('run the jobs and serve nothing, beside any number of servers and other workers')
    .action(work);
}
