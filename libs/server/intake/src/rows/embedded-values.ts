import { parseTime } from '@tw/notice-reader';
import type { Row } from '../files/entry';
import { scalarText } from './row-fields';

/** The national code of an investment project: period, division, industry, type and serial. */
const projectCode = /^\d{4}-(\d{6})-\d{2}-\d{2}-\d{6}$/;
/** A serial number that begins with the day it was issued. */
const datedSerial =
  /^[A-Za-z-]{0,8}(20\d\d(?:0[1-9]|1[0-2])[0-3]\d)((?:[01]\d|2[0-3])[0-5]\d[0-5]\d)?[\w-]*$/;

function firstMatch(values: Row, columns: string[], pattern: RegExp) {
  for (const column of columns) {
    const match = pattern.exec(scalarText(values[column])?.trim() ?? '');
    if (match) return { column, match };
  }
  return undefined;
}

export function embeddedProjectCode(values: Row) {
  const found = firstMatch(values, Object.keys(values), projectCode);
  return found && { column: found.column, code: found.match[0], division: found.match[1] ?? '' };
}

export function embeddedDate(values: Row, columns: string[]) {
  const found = firstMatch(values, columns, datedSerial);
  const instant = found && parseTime(`${found.match[1]}${found.match[2] ?? ''}`);
  return found && instant ? { column: found.column, instant } : undefined;
}
