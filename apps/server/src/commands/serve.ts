import { access } from 'node:fs/promises';
import { OperatorError, readConfig } from '@tw/server-platform';
import type { Command } from 'commander';
import { dayArgument } from '../cli/arguments';
import { remark } from '../cli/output';
import { withProduct } from '../cli/with-product';
import type { Product } from '../product';
import { isLoopback } from '../serving/demo-guard';
import { serve, type ServeOptions } from '../serving/serve';
import { describeCounts, progressRemarks } from './import';
import { describeNotes } from './reading-options';

interface Options extends ServeOptions {
  demo?: boolean;
  today?: string;
}

const asksForDemo = (files: string[], { today }: Options) =>
  files.length > 0 || today !== undefined;

async function assertDemoCanStart(files: string[]) {
  const { HOST } = readConfig(process.env);
  if (!isLoopback(HOST)) {
    throw new OperatorError(
      `The demo lets anyone in as staff, so it listens on this machine only: unset HOST (${HOST}).`,
    );
  }
  for (const file of files) {
    await access(file).catch(() => Promise.reject(new OperatorError(`There is no file ${file}.`)));
  }
}

async function fillDemo({ demo }: Product, files: string[]) {
  for (const report of await demo.fill(files, progressRemarks())) {
    // How the demo's own rows were read is of no use to anyone.
    if (files.length > 0) describeNotes(report).forEach(remark);
    remark(`${describeCounts(report)}.`);
  }
}

async function serveDemo(files: string[], options: Options) {
  await assertDemoCanStart(files);
  await serve(options, {
    claim: ({ demo }) => demo.claimAsDemo(options.today),
    fill: (product) => fillDemo(product, files),
  });
}

const serveRealOrDemo = (options: Options) =>
  serve(options, {
    async claim({ demo }) {
      if ((await demo.storeKind()) === 'real') return demo.claimAsReal();
      await assertDemoCanStart([]);
      await demo.claimAsDemo();
    },
    async fill(product) {
      if (product.platform.demo) await fillDemo(product, []);
    },
  });

const withServeOptions = (command: Command) =>
  command
    .argument('[files...]', 'notices to fill the demo with, in place of invented ones')
    .option('--today <date>', "replay an archive: set the demo's clock to this day", dayArgument)
    .option('--no-jobs', 'leave the jobs to `worker` processes');

export function addServeCommands(program: Command) {
  withServeOptions(program.command('serve'))
    .description('serve every brand, and run the jobs')
    .option('--demo', 'mark a new store as a demo, and fill it')
    .action((files: string[], options: Options, command: Command) => {
      if (options.demo) return serveDemo(files, options);
      if (asksForDemo(files, options))
        command.error('error: files and --today need --demo; use `import` for a real store');
      return serve(options, { claim: ({ demo }) => demo.claimAsReal() });
    });

  withServeOptions(program.command('start'))
    .description('serve a real store as it is, and any other as a demo')
    .action((files: string[], options: Options) =>
      asksForDemo(files, options) ? serveDemo(files, options) : serveRealOrDemo(options),
    );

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
