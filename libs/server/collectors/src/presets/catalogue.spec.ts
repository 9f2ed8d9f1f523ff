import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kindOf, parseSourceSettings } from '../sources/source-kinds';
import { catalogue, sourcePresets } from './catalogue';

it('names each site once, as a source may be named', () => {
  const names = catalogue.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !/^[a-z0-9][a-z0-9-]{0,39}$/.test(name))).toEqual([]);
});

it('has settings that can be stored for each open site, and none for a closed one', async () => {
  const open = catalogue.filter((preset) => preset.open).map(({ name }) => name);
  expect(Object.keys(sourcePresets)).toEqual(open);
  for (const given of Object.values(sourcePresets)) {
    const settings = parseSourceSettings(given);
    await kindOf(settings).prepare(settings);
    expect(parseSourceSettings(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
  }
});

it.each([
  ['National platforms', 'national'],
  ['Provincial platforms for works', 'works'],
  ['Provincial procurement sites', 'procurement'],
  ["Cities' platforms", 'city'],
  ["State firms' platforms", 'firm'],
  ['All', undefined],
])('is counted rightly in the manual: %s', (heading, siteClass) => {
  const manual = readFileSync(join(__dirname, '../../../../../docs/collecting.md'), 'utf8');
  const row = manual.split('\n').find((line) => line.startsWith(`| ${heading} `));
  const sites = catalogue.filter((preset) => !siteClass || preset.class === siteClass);
  const open = sites.filter((preset) => preset.open);
  const provinces = new Set(open.flatMap(({ province }) => province ?? []));
  expect(row.split('|').slice(2, 5).map(Number)).toEqual([
    open.length,
    provinces.size,
    sites.length - open.length,
  ]);
});
