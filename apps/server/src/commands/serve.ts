import { access } from 'node:fs/promises';
import { day } from '@tw/contract';
import { OperatorError, readConfig } from '@tw/server-platform';
import type { Command } from 'commander';
import { parsedBy } from '../cli/arguments';
import { remark } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { isLoopback } from '../serving/demo-guard';
import { serve, type ServeOptions } from '../serving/serve';
import { describeCounts, progressRemarks } from './import';
import { describeNotes } from './reading-options';

interface Options extends ServeOptions {
  demo?: boolean;
  today?: string;
}

const serveReal = (options: Options) =>
  serve(options, () => withProduct(({ demo }) => demo.claimAsReal()));

async function serveDemo(files: string[], options: Options) {
  const { HOST } = readConfig(process.env);
  if (!isLoopback(HOST)) {
    throw new OperatorError(
      `The demo lets anyone in as staff, so it listens on this machine only: unset HOST (${HOST}).`,
    );
  }
  for (const file of files) {
    await access(file).catch(() => Promise.reject(new OperatorError(`There is no file ${file}.`)));
  }

  await serve(options, async () => {
    await withProduct(({ demo }) => demo.claimAsDemo(options.today));
    // The mark, and the clock that it sets, hold from the next opening.
    const reports = await withProduct(({ demo }) => demo.fill(files, progressRemarks()));
    for (const report of reports)
      [...describeNotes(report), `${describeCounts(report)}.`].forEach(remark);
  });
}

const withServeOptions = (command: Command) =>
  command
    .argument('[files...]', 'notices to fill the demo with, in place of invented ones')
    .option(
      '--today <date>',
      "replay an archive: set the demo's clock to this day",
      parsedBy(day, 'a date such as 2019-05-19'),
    )
    .option('--no-jobs', 'leave the jobs to `worker` processes');

export function addServeCommands(program: Command) {
  withServeOptions(program.command('serve'))
    .description('serve every brand, and run the jobs')
    .option('--demo', 'mark a new store as a demo, and fill it')
    .action((files: string[], options: Options, command: Command) => {
      if (options.demo) return serveDemo(files, options);
      if (files.length > 0 || options.today)
        command.error('error: files and --today need --demo; use `import` for a real store');
      return serveReal(options);
    });

  withServeOptions(program.command('start'))
    .description('serve a real store as it is, and any other as a demo')
    .action(async (files: string[], options: Options) => {
      const asksForDemo = files.length > 0 || options.today;
      const isReal = (await withProduct(({ demo }) => demo.storeKind())) === 'real';
      return isReal && !asksForDemo ? serveReal(options) : serveDemo(files, options);
    });

  program
    .command('demo')
    .description('manage a demo store')
    .command('clear')
    .description('remove the invented notices, and every account and order; imported notices stay')
    .action(async () => {
      await withProduct(({ demo }) => demo.clear());
      remark('The demo is gone. `serve` now takes this store.');
    });
}
