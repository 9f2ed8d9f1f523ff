import type { AmountUnit, Price } from '@tw/notice-reader';
import type { RowEntry } from '../files/entry';
import { limits } from '../limits';
import { type CellFault, type ImportProblem, problem, Refused } from '../problems/import-problems';
import { cleanLine, type DateOrder, isBlank, readAmount, readDate } from './cell-values';
import type { Field } from './column-names';
import type { ColumnPlan } from './columns';

/** The row cannot be imported. */
export class RowRejection extends Refused {}

export interface ValueChoices {
  dateOrder?: DateOrder;
  /** The unit of amounts where neither the cell, its column nor its table names one. */
  unit?: AmountUnit;
}

const leastLikelyFen = 1000_00;

export const scalarText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : null;

/** One row's values by field. A value that is left out because it cannot be read adds a warning. */
export function rowFields(
  { values, unit: tableUnit }: RowEntry,
  plan: ColumnPlan,
  choices: ValueChoices,
) {
  const warnings: ImportProblem[] = [];

 function leaveOut(column: string, text: string, fault: CellFault) { warnings.push(problem('valueLeftOut', { column, text, fault })); return undefined; }

  function find(field: Field) {
    const column = plan.fields.get(field)?.find(({ name }) => !isBlank(values[name]));
    return column && { name: column.name, unit: column.unit, value: values[column.name] };
  }

  function findLine(field: Field) {
    const found = find(field);
    if (!found) return undefined;
    const text = scalarText(found.value);
    if (text === null) {
      warnings.push(problem('notText', { column: found.name }));
      return undefined;
    }
    const line = cleanLine(text);
    if (line.length > limits.valueChars)
      throw new RowRejection(problem('valueTooLong', { column: found.name }));
    return { name: found.name, unit: found.unit, text: line };
  }

  function price(column: string, text: string, columnUnit: AmountUnit | null): Price | undefined {
    const unit = columnUnit ?? tableUnit ?? choices.unit;
    const read = readAmount(text, unit ?? '元');
    if ('fault' in read) return leaveOut(column, text, read.fault);
    if (!unit && read.fen !== null && read.fen < leastLikelyFen && !/[元万亿]/.test(text)) {
      warnings.push(
        problem('tooSmallForYuan', { column, text }),
      );
      return undefined;
    }
    return read;
  }

  return {
    warnings,
 leaveOut,
    find,
    price,
    line: (field: Field) => findLine(field)?.text || undefined,

    /** A spreadsheet rounds a long number to 4.40392E+12, which many projects would then share. */
    code(field: Field) {
      const found = findLine(field);
      if (!found || !/^\d(\.\d+)?e\+\d+$/i.test(found.text)) return found?.text || undefined;
      return leaveOut(found.name, found.text, 'lostDigits');
    },

    /** A value of the few that `read` knows. */
    known<Value>(field: Field, read: (text: string) => Value | null | undefined) {
      const found = findLine(field);
      const value = found && read(found.text);
      if (found && value == null)
        leaveOut(found.name, found.text, 'notUnderstood');
      return value;
    },

    amount(field: Field) {
      const found = findLine(field);
      return found && price(found.name, found.text, found.unit);
    },

    /** An ambiguous date rejects the row, since a choice would put it right. So does any fault where `strict`. */
    date(field: Field, { strict = false } = {}) {
      const found = findLine(field);
      if (!found) return undefined;
      const read = readDate(found.text, choices.dateOrder);
      if (typeof read === 'number') return read;
      const cell = { column: found.name, text: found.text };
 if ('orders' in read) throw new RowRejection(problem('ambiguousDate', { ...cell, ...read }));
 if (strict) throw new RowRejection(problem('badValue', { ...cell, ...read }));
 return leaveOut(found.name, found.text, read.fault);
    },
  };
}

export type RowFields = ReturnType<typeof rowFields>;
