import { writeFile } from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';
import { detectSource, printedDetection } from '@tw/server-collectors';
import { messageOf, OperatorError } from '@tw/server-platform';
import type { Command } from 'commander';
import { printable, printResult } from '../cli/output';
import { describeReading } from './read';

type Detection = ReturnType<typeof printedDetection>;

function describeDetection({ settings, rows, readings, warnings, reason }: Detection) {
  if (reason) return printable(`No list: ${reason}.`);
  const lines = [
    `Listed: ${rows.length}`,
    ...rows.map(
      ({ title, url, publishedAt }) =>
        `  ${publishedAt?.slice(0, 10) ?? 'undated'}  ${title}  ${url}`,
    ),
    `Read: ${readings.length}`,
    ...readings.map((reading) => `  ${describeReading(reading)}`),
    ...warnings.map((warning) => `Check: ${warning}.`),
    `Settings: ${JSON.stringify(settings)}`,
  ];
  return lines.map(printable).join('\n');
}

export function addDetectCommand(sources: Command) {
  sources
    .command('detect')
    .description(
      "find the settings for a list page's address, show three notices, and store nothing",
    )
    .argument('<url>')
    .option('--out <file>', 'write the settings to a file, for "sources add --settings"')
    .option('--json', 'print JSON')
    .action(async (url: string, { out, ...options }: { out?: string; json?: boolean }) => {
      const found = printedDetection(await detectSource(url, { now: Date.now, wait }));
      await printResult(options, found, describeDetection);
      if (!out) return;
      if (!found.settings) throw new OperatorError(`There are no settings to write to ${out}.`);
      await writeFile(out, `${JSON.stringify(found.settings, null, 2)}\n`).catch(
        (error: unknown) => {
          throw new OperatorError(`${out} cannot be written (${messageOf(error)}).`);
        },
      );
    });
}
