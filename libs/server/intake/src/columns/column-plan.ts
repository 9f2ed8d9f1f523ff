import type { ImportField, ImportKind } from '@tw/contract-intake';
import type { AmountUnit } from '@tw/notice-reader';
import { type ImportProblem, problem } from '../problems/import-problems';
import { shareOf, shows } from './cell-shapes';
import {
  type Assigned,
  assignFields,
  type CellsOf,
  kindOfTable,
  type Mapping,
} from './column-fields';
import { leftOutColumns } from './left-out-columns';
import {
  beliesRecalled,
  beliesUnit,
  hasDecimalCommas,
  leastYuan,
  surelyYuan,
  yuanFrom,
} from './money-columns';
import { isMoneyLabel, type MoneyUnit, moneyUnitIn } from './money-labels';
import { wordsIn } from './name-words';
import { differentIn, perSample } from './samples';

/** How the sums of a column are read where a cell names no unit itself. */
interface Money {
  /** Null where nothing names one, or where the figures belie it. */
  unit: MoneyUnit | null;
  /** Columns that give each row's unit or currency. */
  unitColumns: string[];
  /** With no unit, the least figure that is taken for yuan. */
  yuanFrom: number;
  decimalCommas: boolean;
}

export interface Column {
  name: string;
  money: Money;
}

/** What the columns of a table mean. */
export interface ColumnPlan {
  kind: ImportKind;
  /** Each field's columns, best first. */
  fields: Map<ImportField, Column[]>;
  unknown: string[];
  /** The columns whose unit a person has given. */
  answered: [name: string, unit: AmountUnit][];
  warnings: ImportProblem[];
}

export interface ColumnChoices extends Mapping {
  /** The unit of amounts where neither the cell, its column nor its table names one. */
  unit?: AmountUnit;
  /** The units of single columns, by their exact names. */
  units?: Record<string, AmountUnit>;
  /** Those of `units` that were given for an earlier file, which this one may belie. */
  recalled?: string[];
}

interface Table {
  names: string[];
  cellsOf: CellsOf;
  /** The figures of the rows at hand, where these are past the first ones. */
  latestOf: CellsOf;
  /** What a note above it gives. */
  unit?: MoneyUnit | null;
}

/** Fewer figures say too little of a stretch of rows. */
const leastStretch = 5;

export const requiredField = (kind: ImportKind): ImportField =>
  kind === 'qualifications' ? 'firm' : 'title';

/** 预算单位 is the budget's alone. Of several columns of one name, each serves the sum before it. */
function unitColumnsOf(sum: string, { names, cellsOf }: Table, candidates: string[]) {
  const subjectOf = (name: string) =>
    wordsIn(name).filter((word) =>
      /^(budget|ceiling|win|bid|zb|contract|deposit|invest|estimate)$/.test(word),
    );
  const fitting = candidates.filter((name) =>
    subjectOf(name).every((word) => subjectOf(sum).includes(word)),
  );
  const distance = (name: string) =>
    (names.indexOf(name) - names.indexOf(sum) + names.length) % names.length;
  const nearest = fitting.toSorted((a, b) => distance(a) - distance(b));
  const isCurrency = (name: string) =>
    !cellsOf(name).some((text) => /^(人民币)?[万亿]?元/.test(text));
  return [nearest.find(isCurrency), nearest.find((name) => !isCurrency(name))].filter(
    (name) => name !== undefined,
  );
}

/** The titles of one notice's lots begin alike. */
const projectsIn = perSample((titles) => new Set(titles.map((title) => title.slice(0, 8))).size);

/** One address for many titles is a site's or a list's, and would make one notice of them all. */
function isSharedAddress(
  { field, name, isMapped }: Assigned,
  titles: readonly string[],
  cellsOf: CellsOf,
) {
  if (field !== 'url' || isMapped) return false;
  const isFilled = cellsOf(name).length * 2 > titles.length;
  return isFilled && differentIn(cellsOf(name)) * 2 < projectsIn(titles);
}

export function planColumns(table: Table, choices: ColumnChoices): ColumnPlan {
  const { cellsOf } = table;
  const names = table.names.filter((name) => !choices.ignore?.includes(name));
  const kind = kindOfTable(names, choices);
  const ofUnits = names.filter((name) => shareOf(cellsOf(name), isMoneyLabel) >= 0.6);
  const others = names.filter((name) => !ofUnits.includes(name));
  const { assigned, belied } = assignFields(others, kind, choices.map, cellsOf);
  const titles = cellsOf(assigned.find(({ field }) => field === 'title')?.name ?? '');
  const warnings: ImportProblem[] = [];

  function moneyOf({ name: column, field, shape, isMapped }: Assigned): Money {
    const [cells, setting] = [cellsOf(column), { kind, field, titles }];
    const unitColumns = unitColumnsOf(column, table, ofUnits);
    const named = moneyUnitIn(column) ?? table.unit;
    const hasOwnUnits = unitColumns.some((name) => cellsOf(name).some(moneyUnitIn));
    const isRecalled = choices.recalled?.includes(column);
    // What this file says of itself outweighs what was said of another.
    const isOverruled = named === 'foreign' || (isRecalled && (table.unit || hasOwnUnits));
    const answered = isOverruled ? undefined : choices.units?.[column];
    // Files are often joined from several sources, so the unit may change on the way down.
    const latest = table.latestOf(column);
    const stretches = latest.length >= leastStretch ? [cells, latest] : [cells];
    const unit = answered ?? named ?? (hasOwnUnits ? null : (choices.unit ?? null));
    const decimalCommas = shape === 'sum' && hasDecimalCommas(cells);
    const money = { unit, unitColumns, decimalCommas, yuanFrom: leastYuan };
    if (shape !== 'sum' || cells.length === 0) return money;
    if (unit === 'foreign') {
      warnings.push(problem('foreignColumn', { column }));
    } else if (unit === null) {
      // Among rows that each name their unit, one that names none is doubtful.
      const floors = stretches.map((some) => yuanFrom(some, setting));
      money.yuanFrom = hasOwnUnits ? surelyYuan : Math.max(...floors);
      // Further down a column that began in yuan, the large figures still are.
      if (money.yuanFrom === Infinity && floors[0] !== Infinity) money.yuanFrom = surelyYuan;
      if (money.yuanFrom > leastYuan && !hasOwnUnits)
        warnings.push(
          problem(money.yuanFrom === Infinity ? 'unitUnknown' : 'unitsMixed', { column }),
        );
    } else if (
      stretches.some((some) =>
        answered
          ? isRecalled && beliesRecalled(some, unit, setting)
          : named && !isMapped && beliesUnit(some, unit, setting),
      )
    ) {
      warnings.push(problem('unitBelied', { column, unit }));
      return { ...money, unit: null, yuanFrom: Infinity };
    }
    return money;
  }

  const fields = new Map<ImportField, Column[]>();
  const used = new Set<string>();
  for (const one of assigned) {
    const { name, field, certainty } = one;
    if (isSharedAddress(one, titles, cellsOf)) {
      warnings.push(problem('sharedAddress', { column: name }));
      continue;
    }
    if (certainty === 'partial' && !(field === 'url' && shows(cellsOf(name), 'link')))
      warnings.push(problem('columnGuessed', { column: name, field }));
    const money = moneyOf(one);
    fields.set(field, [...(fields.get(field) ?? []), { name, money }]);
    for (const each of [name, ...(one.shape === 'sum' ? money.unitColumns : [])]) used.add(each);
  }
  const unknown = names.filter((name) => !used.has(name));
  const unexplained = unknown.filter(
    (name) => !warnings.some(({ params }) => 'column' in params && params.column === name),
  );
  warnings.push(...leftOutColumns(unexplained, belied, { kind, fields, cellsOf }));
  const answered = Object.entries(choices.units ?? {}).filter(([name]) =>
    [...fields.values()].flat().some((one) => one.name === name && one.money.unit),
  );
  return { kind, fields, unknown, answered, warnings };
}

/** How many fields a header gives; zero where a row under it could not be imported. */
export function headerScore(names: string[], choices: ColumnChoices, cellsOf: CellsOf = () => []) {
  const kept = names.filter((name) => name !== '' && !choices.ignore?.includes(name));
  const kind = kindOfTable(kept, choices);
  const fields = new Set(
    assignFields(kept, kind, choices.map, cellsOf).assigned.map(({ field }) => field),
  );
  return fields.has(requiredField(kind)) ? fields.size : 0;
}
