import { readFile } from 'node:fs/promises';
import { placeOf, type Source, sourcePresets } from '@tw/server-collectors';
import { messageOf, OperatorError } from '@tw/server-platform';
import { shanghaiMinute } from '@tw/vocabulary';
import { type Command, Option } from 'commander';
import { printLine, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { describeReading } from './read';
import { asOption, describeRemarks } from './reading-options';
import { addOwedCommand } from './sources-owed';
import { addPresetsCommand, knownPreset } from './sources-presets';
import { addDetectCommand } from './sources-detect';

interface AddOptions {
  preset?: string;
  folder?: string;
  settings?: string;
  as?: string;
  json?: boolean;
}

async function readSettings(file: string): Promise<object> {
  try {
    return JSON.parse((await readFile(file, 'utf8')).trim()) as object;
  } catch (error) {
    throw new OperatorError(`The settings in ${file} cannot be read (${messageOf(error)}).`);
  }
}

async function settingsOf({ preset, folder, settings, as }: AddOptions) {
  const base = folder
    ? { type: 'folder', label: '文件导入', path: folder }
    : preset
      ? sourcePresets[preset]
      : { type: 'site' };
  return { ...base, ...(as && { as }), ...(settings && (await readSettings(settings))) };
}

function describeSource({
  name,
  enabled,
  settings,
  lastRunAt,
  lastStatus,
  lastReason,
  nextRunAt,
  condition,
}: Source) {
  const state = enabled ? `on, every ${settings.everyMinutes} min, ${condition}` : 'off';
  const last = lastRunAt === null ? 'never run' : `${lastStatus} at ${shanghaiMinute(lastRunAt)}`;
  const next = enabled && nextRunAt > 0 ? `, next at ${shanghaiMinute(nextRunAt)}` : '';
  return `${name}  ${placeOf(settings)}  ${state}  ${last}${next}${lastReason ? `\n  ${lastReason}` : ''}`;
}

export function addSourcesCommand(program: Command) {
  const sources = program
    .command('sources')
    .description('manage watched folders and collected sites');

  sources
    .command('list', { isDefault: true })
    .description('show each source and how its last run ended')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const all = await withProduct(({ collectors }) => collectors.sources.list());
      await printResult(
        options,
        all,
        () => all.map(describeSource).join('\n') || 'There are no sources.',
      );
    });

  addPresetsCommand(sources);
  addOwedCommand(sources);

  sources
    .command('add')
    .description('add a source, turned off, or replace its settings')
    .argument('<name>')
    .addOption(
      new Option('--preset <site>', 'a site that "sources presets" lists').argParser(knownPreset),
    )
    .addOption(new Option('--folder <path>', 'a folder to watch').conflicts('preset'))
    .option(
      '--settings <file>',
      "JSON that describes a site, or replaces some of a preset's or a folder's settings",
    )
    .addOption(asOption())
    .option('--json', 'print JSON')
    .action(async (name: string, options: AddOptions, command: Command) => {
      if (!(options.preset ?? options.folder ?? options.settings))
        command.error('error: give --preset, --folder or --settings');
      const settings = await settingsOf(options);
      await printResult(
        options,
        await withProduct(({ collectors }) => collectors.sources.save(name, settings)),
        describeSource,
      );
    });

  sources
    .command('preview')
    .description('fetch one list page and three notices, show how they are read, and store nothing')
    .argument('<name>')
    .option('--json', 'print JSON')
    .action(async (name: string, options: { json?: boolean }) => {
      const preview = await withProduct(({ collectors }) => collectors.sources.preview(name));
      await printResult(options, preview, ({ listed, readings, rejected, warnings }) =>
        [
          `Listed: ${listed.length}`,
          ...listed.map((title) => `  ${title}`),
          `Read: ${readings.length}`,
          ...readings.map((reading) => `  ${describeReading(reading)}`),
          ...describeRemarks('Rejected', rejected),
          ...warnings.map((warning) => `Check: ${warning}.`),
        ].join('\n'),
      );
    });

  addDetectCommand(sources);

  const switches = [
    ['enable', 'collect a source on its schedule while the server runs', 'on'],
    ['disable', 'stop collecting a source', 'off'],
  ] as const;
  for (const [verb, description, state] of switches) {
    sources
      .command(verb)
      .description(description)
      .argument('<name>')
      .action(async (name: string) => {
        await withProduct(({ collectors }) => collectors.sources.setEnabled(name, state === 'on'));
        await printLine(`${name} is ${state}.`);
      });
  }

  sources
    .command('remove')
    .description('forget a source; its notices stay')
    .argument('<name>')
    .action(async (name: string) => {
      await withProduct(({ collectors }) => collectors.sources.remove(name));
      await printLine(`${name} is removed.`);
    });
}
