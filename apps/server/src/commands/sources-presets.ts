import { catalogue, siteClasses } from '@tw/server-collectors';
import { findProvince, shortProvince } from '@tw/vocabulary';
import { type Command, InvalidArgumentError } from 'commander';
import { printResult } from '../cli/output';

export function knownPreset(name: string) {
  const preset = catalogue.find((each) => each.name === name);
  if (!preset) throw new InvalidArgumentError('There is no such site: see "sources presets".');
  if (!preset.open) throw new InvalidArgumentError(`The site is closed. ${preset.basis}`);
  return name;
}

function knownProvince(written: string) {
  const province = findProvince(written);
  if (!province) throw new InvalidArgumentError('It is not a province.');
  return province;
}

function describePreset(preset: (typeof catalogue)[number]) {
  const { name, label, province, open, basis, seen } = preset;
  const about = [label, shortProvince(province ?? '全国'), siteClasses[preset.class]].join('  ');
  return `${name}  ${about}  ${open ? 'open' : 'closed'}, seen ${seen ?? 'at an unknown date'}\n  ${basis}`;
}

export function addPresetsCommand(sources: Command) {
  sources
    .command('presets')
    .description('list the sites that are described already, and those known to be closed')
    .option('--province <name>', "only that province's own sites", knownProvince)
    .option('--json', 'print JSON')
    .action(async (options: { province?: string; json?: boolean }) => {
      const presets = catalogue.filter(
        ({ province }) => !options.province || province === options.province,
      );
      await printResult(
        options,
        presets,
        () => presets.map(describePreset).join('\n') || 'No site of that province is known.',
      );
    });
}
