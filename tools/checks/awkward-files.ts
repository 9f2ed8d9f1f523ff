// Usage: awkward-files.ts FOLDER
// Reads each file of the folder with no options, and compares its notices with the right ones. A file
// that has no right result here fails too.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type PrintedReading, toPrintedReading } from '@tw/notice-reader';
import { fileInput, noNotes, readNotices } from '@tw/server-intake';

type Found = PrintedReading & { hasBody: boolean };
/** Each field's value in every notice of the file, and the codes of the warnings. */
type Right = { [Field in keyof Found]?: Found[Field][] } & { warnings?: string[] };

const at = (time: string) => `2026-03-${time}:00+08:00`;
const urls = [1, 2, 3].map((page) => `https://example.org/n/${page}`);
const linked: Right = { url: urls, kind: ['tender', 'tender', 'tender'] };

const right: Record<string, Right> = {
  'bare-names-award.csv': { kind: ['award'] },
  'bare-names-tender.csv': { kind: ['tender'] },
  'buyer-names-region.csv': { province: ['广东省', '湖北省'], city: ['中山市', '宜昌市'] },
  'currency-in-header.csv': { awardYuan: [null], warnings: ['foreignColumn'] },
  'deadline-range.csv': { deadline: [at('25T09:30'), at('26T14:00')] },
  'hidden-sheet.xlsx': { kind: ['tender'] },
  'link-cell.xlsx': linked,
  'link-formula.xlsx': linked,
  'link-formula-title-uncached.xlsx': linked,
  'mixed-units.csv': { budgetYuan: [120_000_000, 586_000] },
  'names-chinese.csv': {
    url: urls.slice(0, 1),
    buyer: ['临溪县水利局'],
    budgetYuan: [5_000_000],
    hasBody: [true],
  },
  'names-jianyu.json': {
    kind: ['award', 'tender'],
    awardYuan: [529_000, null],
    deadline: [null, at('25T09:30')],
    hasBody: [true, false],
  },
  'names-jianyu.xlsx': { buyer: ['临溪县水利局'] },
  'names-title.csv': { kind: ['tender'], url: urls.slice(0, 1) },
  'python-lists.csv': { title: ['青禾河堤防加固工程招标公告'], url: urls.slice(0, 1) },
  'tab-after-every-cell.csv': {
    projectNo: ['202603020001234567', '202603020001234568'],
    budgetYuan: [1_286_500, 986_500],
  },
  'unit-column.csv': { awardYuan: [12_865_000, 986_500] },
  'unit-in-number-format.xlsx': { budgetYuan: [12_865_000, 35_000_000, 24_000_000] },
  'unitless-wan.csv': { budgetYuan: [null, null, null, null, null], warnings: ['unitUnknown'] },
  // Its rows add up in an import, which .ci/real-data checks.
  'winners-one-address.csv': { awardYuan: [1_000_000, 1_500_000] },
};

const [folder = ''] = process.argv.slice(2);
const names = new Set([...readdirSync(folder), ...Object.keys(right)]);
let wrong = 0;
for (const name of names) {
  const notes = noNotes();
  const bodies: boolean[] = [];
  const found: Found[] = [];
  const readings = readNotices(
    [fileInput(join(folder, name))],
    {
      onRow: ({ importable: row }) =>
        row && 'record' in row && bodies.push(Boolean(row.record.text)),
    },
    Date.parse('2026-12-31'),
    notes,
  );
  for await (const reading of readings)
    found.push({ ...toPrintedReading(reading), hasBody: bodies[found.length] ?? false });

  const { warnings = [], ...fields } = right[name] ?? { title: [] };
  const valuesOf = (field: string) => found.map((notice) => notice[field as keyof Found]);
  const got = [
    Object.keys(fields).map(valuesOf),
    [...notes.rejected, ...notes.warnings].map(({ code }) => code),
  ];
  if (isDeepStrictEqual(got, [Object.values(fields), warnings])) continue;
  wrong += 1;
  console.log(
    `${name} gives ${JSON.stringify(got)}, and should give ${JSON.stringify(right[name])}`,
  );
}
console.log(`${names.size - wrong} of ${names.size} files give their right result.`);
process.exitCode = wrong > 0 ? 1 : 0;
