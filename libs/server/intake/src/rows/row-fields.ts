import type { ImportField } from '@tw/contract-intake';
import type { AmountUnit, Price } from '@tw/notice-reader';
import type { Column, ColumnPlan } from '../columns/column-plan';
import { splitsFen } from '../columns/money-columns';
import { moneyUnitIn } from '../columns/money-labels';
import type { RowEntry } from '../files/entry';
import { limits } from '../limits';
import { type CellFault, type ImportProblem, problem, Refused } from '../problems/import-problems';
import { cleanLine, type DateOrder, endOfSpan, isBlank, readAmount, readDate } from './cell-values';

/** The row cannot be imported. */
export class RowRejection extends Refused {}

export interface ValueChoices {
  dateOrder?: DateOrder;
}

export const scalarText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : null;

/** One row's values by field. A value that is left out because it cannot be read adds a warning. */
export function rowFields({ values }: RowEntry, plan: ColumnPlan, choices: ValueChoices) {
  const warnings: ImportProblem[] = [];

  function leaveOut(column: string, text: string, fault: CellFault) {
    warnings.push(problem('valueLeftOut', { column, text, fault }));
    return undefined;
  }

  function find(field: ImportField) {
    const column = plan.fields.get(field)?.find(({ name }) => !isBlank(values[name]));
    return column && { name: column.name, money: column.money, value: values[column.name] };
  }

  function findLine(field: ImportField) {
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
    return { name: found.name, money: found.money, text: line };
  }

  function price(
    { name: column, money }: Column,
    text: string,
    ownUnit?: AmountUnit,
  ): Price | undefined {
    const labels = money.unitColumns.map((name) => scalarText(values[name])?.trim() ?? '');
    const ofRow = labels.map(moneyUnitIn);
    if (ofRow.includes('foreign')) return leaveOut(column, `${text} ${labels.join('')}`, 'foreign');
    // 人民币元 in a column of currencies says nothing against the 万元 of a column's name.
    const other = labels.find(
      (label, at) => ofRow[at] && ofRow[at] !== money.unit && !label.includes('人民币'),
    );
    if (money.unit && other) return leaveOut(column, `${text} ${other}`, 'twoUnits');
    const unit = ownUnit ?? money.unit ?? ofRow.find(Boolean);
    const hasUnit = /[元圆万亿]/.test(text);
    // What is said of the whole column is not said again of each cell.
    if (unit === 'foreign') return undefined;
    const read = readAmount(text, unit ?? '元', money.decimalCommas);
    if ('fault' in read) return leaveOut(column, text, read.fault);
    if (unit || hasUnit || read.fen === null) return read;
    if (money.yuanFrom === Infinity) return undefined;
    if (read.fen >= money.yuanFrom * 100 && (money.decimalCommas || !splitsFen(Number(text))))
      return read;
    warnings.push(problem('tooSmallForYuan', { column, text }));
    return undefined;
  }

  return {
    warnings,
    leaveOut,
    find,
    price,
    line: (field: ImportField) => findLine(field)?.text || undefined,

    /** A spreadsheet rounds a long number to 4.40392E+12, which many projects would then share. */
    code(field: ImportField) {
      const found = findLine(field);
      if (!found || !/^\d(\.\d+)?e\+\d+$/i.test(found.text)) return found?.text || undefined;
      return leaveOut(found.name, found.text, 'lostDigits');
    },

    /** A value of the few that `read` knows. */
    known<Value>(field: ImportField, read: (text: string) => Value | null | undefined) {
      const found = findLine(field);
      const value = found && read(found.text);
      if (found && value == null) leaveOut(found.name, found.text, 'notUnderstood');
      return value;
    },

    amount(field: ImportField) {
      const found = findLine(field);
      return found && price(found, found.text);
    },

    /** An ambiguous date rejects the row, since a choice would put it right. So does any fault where `strict`. */
    date(field: ImportField, { strict = false, atEnd = false } = {}) {
      const found = findLine(field);
      if (!found) return undefined;
      const read = readDate(atEnd ? endOfSpan(found.text) : found.text, choices.dateOrder);
      if (typeof read === 'number') return read;
      const cell = { column: found.name, text: found.text };
      if ('orders' in read) throw new RowRejection(problem('ambiguousDate', { ...cell, ...read }));
      if (strict) throw new RowRejection(problem('badValue', { ...cell, ...read }));
      return leaveOut(found.name, found.text, read.fault);
    },
  };
}

export type RowFields = ReturnType<typeof rowFields>;
