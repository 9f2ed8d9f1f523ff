import { dateOrders, importUnits } from '@tw/contract-intake';
import {
  findField,
  importKinds,
  readDate,
  type ReadingNotes,
  type ReadOptions,
  type Remark,
} from '@tw/server-intake';
import { findProvince } from '@tw/vocabulary';
import { type Command, InvalidArgumentError, Option } from 'commander';

const listedRemarks = 20;

function parseMap(value: string, earlier: ReadOptions['map']) {
  const [left = '', right = ''] = value.split(/=(.*)/).map((side) => side.trim());
  const [field, column] = findField(left) ? [findField(left), right] : [findField(right), left];
  if (!field || !column)
    throw new InvalidArgumentError(
      'It must be FIELD=COLUMN, such as title=事由; docs/importing.md lists the fields.',
    );
  return { ...earlier, [field]: column };
}

function parseDate(value: string) {
  const date = readDate(value);
  if (typeof date !== 'number')
    throw new InvalidArgumentError('It must be a date, such as 2026-03-05.');
  return date;
}

function parseProvince(value: string) {
  const province = findProvince(value);
  if (!province) throw new InvalidArgumentError('It must be a province, such as 江苏 or 江苏省.');
  return province;
}

export const asOption = () =>
  new Option('--as <kind>', 'what the rows are; by default the columns tell').choices(importKinds);

/** The options that `import` and `read` share. */
export const withReadingOptions = (command: Command) =>
  command
    .argument('<file...>', 'CSV, TSV, XLSX, XLS, JSON, JSON Lines or HTML, plain or gzipped')
    .addOption(asOption())
    .option('--map <field=column>', 'the column of a field; may be repeated', parseMap)
    .option('--date <date>', 'the date of rows that have none', parseDate)
    .option('--province <name>', 'the province of rows that name none', parseProvince)
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 03/05/2026').choices(
        dateOrders,
      ),
    )
    .addOption(
      new Option('--unit <unit>', 'the unit of amounts that name none').choices(importUnits),
    )
    .option('--json', 'print JSON');

const placeOf = ({ file, sheet, row }: Pick<Remark, 'file' | 'sheet' | 'row'>) =>
  [file, sheet && `sheet ${sheet}`, row > 0 && `row ${row}`].filter(Boolean).join(', ');

export function describeRemarks(
  heading: string,
  remarks: Remark[],
  count = remarks.length,
  listed = listedRemarks,
) {
  const lines = remarks
    .slice(0, listed)
    .map((remark) => `${heading} ${placeOf(remark)}: ${remark.reason}`);
  return count > lines.length ? [...lines, `${heading} ${count - lines.length} more`] : lines;
}

export const describeNotes = ({
  columns,
  skipped,
  warnings,
  warningCount,
  rejected,
}: ReadingNotes) => [
  ...columns.flatMap(({ as, used, ignored, remembered, ...place }) => [
    `${placeOf({ ...place, row: 0 })}, read as ${as}${remembered ? ', with the mapping remembered for its header' : ''}`,
    `  used: ${Object.entries(used)
      .map(([column, field]) => (column === field ? column : `${column} → ${field}`))
      .join(', ')}`,
    ...(ignored.length > 0 ? [`  ignored: ${ignored.join(', ')}`] : []),
  ]),
  ...describeRemarks('Skipped', skipped),
  ...describeRemarks('Warning', warnings, warningCount),
  ...describeRemarks('Rejected', rejected, rejected.length, Infinity),
];
