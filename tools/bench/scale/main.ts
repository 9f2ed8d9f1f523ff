// `npm run bench -- --help`. docs/performance.md has the method. Linux only: it reads /proc.
import { Command, InvalidArgumentError, Option } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { openBench } from './bench';
import { importStage } from './import-stage';
import { loadStage } from './load-stage';
import { pagesStage } from './pages-stage';
import { report } from './report';
import { scanStage } from './scan-stage';
import { embeddedStage, opensearchStage } from './search-stages';

// The stages on the imported files come first, while those are in the page cache. The load's import
// can amend or close earlier notices, so it comes after every engine has given its totals.
const stages = {
  embedded: embeddedStage,
  pages: pagesStage,
  scan: scanStage,
  opensearch: opensearchStage,
  load: loadStage,
};
const stageNames = Object.keys(stages) as (keyof typeof stages)[];

function count(text: string) {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const command = new Command('npm run bench --')
  .argument('[files...]', 'JSON Lines of {title, url, publishedAt, text or html} to recombine')
  .option('--size <notices>', 'the size of the corpus; a kept folder has its own', count, 20_000)
  .option('--folder <path>', 'keep the store and the results here, and go on from what it holds')
  .addOption(
    new Option('--only <stage...>', 'run these stages, even if they have run before').choices([
      'import',
      ...stageNames,
    ]),
  )
  .option('--opensearch <url>', 'an OpenSearch on this machine, which gets an index named bench-…')
  .option('--rounds <count>', 'starts of the server, each with one first ask of a query', count, 5)
  .option('--members <count>', 'members at work in the load stage', count, 50)
  .option('--seconds <count>', 'how long they work before the import', count, 60)
  .parse();
const { folder, only, opensearch, ...amounts } = command.opts<
  Record<'size' | 'rounds' | 'members' | 'seconds', number> & {
    folder?: string;
    only?: string[];
    opensearch?: string;
  }
>();

const bench = await openBench({
  ...amounts,
  files: command.args.map((file) => resolve(file)),
  folder: folder ? resolve(folder) : mkdtempSync(join(tmpdir(), 'bench-')),
  opensearchUrl: opensearch,
});
try {
  if (!bench.results.snapshot) await bench.step('stage import', () => importStage(bench));
  for (const name of stageNames) {
    const { finished } = bench.results;
    if (only ? !only.includes(name) : finished.includes(name)) continue;
    if (name === 'opensearch' && !opensearch) {
      console.error('The opensearch stage is left out: it needs --opensearch URL.');
      continue;
    }
    await bench.step(`stage ${name}`, () => stages[name](bench));
    if (!finished.includes(name)) finished.push(name);
    bench.save();
  }
  if ((await report(bench)).size > 0) process.exitCode = 1;
} finally {
  await bench.installation.remove();
  if (!folder) rmSync(bench.options.folder, { recursive: true });
}
