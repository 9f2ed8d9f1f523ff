import type { ImportField } from '@tw/contract-intake';
import { parseQualification } from '@tw/notice-reader';
import type { FirmRecord, NoticeRecord } from '@tw/server-notices';
import { dayMs, shanghaiDay, type Collection } from '@tw/vocabulary';
import { type ColumnPlan, requiredField } from '../columns/column-plan';
import type { RowEntry } from '../files/entry';
import { limits } from '../limits';
import { ggzyAddress, ggzyNoticePath } from '../pages/known-sites';
import { webAddress } from '../pages/page-values';
import { problem } from '../problems/import-problems';
import { cleanBody, schemeless } from './cell-values';
import { embeddedDate, embeddedProjectCode } from './embedded-values';
import { factColumns, regionOf } from './fact-columns';
import {
  type RowFields,
  rowFields,
  RowRejection,
  scalarText,
  type ValueChoices,
} from './row-fields';

export interface RowChoices extends ValueChoices {
  /** For rows that have no date. */
  date?: number;
  /** The full name of the province of rows that name none. */
  province?: string;
}

export type Importable = { record: NoticeRecord } | { firm: FirmRecord };

interface Context {
  entry: RowEntry;
  plan: ColumnPlan;
  fields: RowFields;
  choices: RowChoices;
  now: number;
  /** Columns of unknown name in which a value was found, with what they gave. */
  inferred: Record<string, string>;
}

const markup = /<\/(p|div|td|table|span|body|h\d|li)>|<br\s*\/?>/i;

function nameOf({ entry, plan, fields }: Context) {
  const field = requiredField(plan.kind);
  const name = fields.line(field);
  const [column] = plan.fields.get(field) ?? [];
  if (!column) {
    const found = Object.keys(entry.values).slice(0, 20);
    throw new RowRejection(problem('noColumn', { field, found }));
  }
  if (!name || /^#[A-Z/0]+[!?]$/.test(name))
    throw new RowRejection(problem('noValue', { field, column: column.name }));
  if (/\ufffd.*\ufffd.*\ufffd/.test(name)) throw new RowRejection(problem('garbled', { field }));
  return name;
}

function bodyOf(fields: RowFields, field: ImportField) {
  const found = fields.find(field);
  if (!found) return undefined;
  const paragraphs = (Array.isArray(found.value) ? found.value : [found.value]).map(scalarText);
  if (paragraphs.includes(null)) fields.warnings.push(problem('notText', { column: found.name }));
  return cleanBody(paragraphs.filter((text) => text !== null).join('\n')) || undefined;
}

function urlOf(fields: RowFields) {
  const written = fields.line('url');
  const url = written?.startsWith(ggzyNoticePath)
    ? ggzyAddress + written
    : written?.replace(schemeless, 'http://');
  if (!url || webAddress(url)) return url;
  return fields.leaveOut(fields.find('url')?.name ?? '', url, 'notAddress');
}

function dateOf({ entry, plan, fields, choices, now, inferred }: Context) {
  const stated = fields.date('publishedAt', { strict: true });
  // Registers of projects often keep the day only in a serial number.
  const inSerial =
    stated === undefined && plan.kind !== 'notice'
      ? embeddedDate(entry.values, plan.unknown)
      : undefined;
  if (inSerial) inferred[inSerial.column] = 'publishedAt';
  const date = stated ?? inSerial?.instant ?? choices.date;
  if (date !== undefined && date > now + 2 * dayMs) {
    fields.warnings.push(problem('futureDate', { day: shanghaiDay(date) }));
  }
  return date;
}

function definedPart<Shape extends object>(shape: Shape) {
  const defined: Partial<Shape> = {};
  for (const key in shape) if (shape[key] !== undefined) defined[key] = shape[key];
  return defined;
}

function noticeOf(context: Context, collection: Collection): NoticeRecord {
  const { entry, fields, choices, inferred } = context;
  const title = nameOf(context);
  const code = collection === 'notice' ? undefined : embeddedProjectCode(entry.values);
  if (code) inferred[code.column] = 'projectNo and region';
  const columns = Object.assign(
    definedPart(factColumns(fields, title)),
    regionOf(fields, code?.division, choices.province),
    code && { projectNo: code.code },
  );

  const text = bodyOf(fields, 'text');
  const html = bodyOf(fields, 'html') ?? (text && markup.test(text) ? text : undefined);
  if (Buffer.byteLength(html ?? text ?? '') > limits.noticeBytes)
    throw new RowRejection(problem('rowTooLarge'));
  const [url, publishedAt] = [urlOf(fields), dateOf(context)];
  return html
    ? { collection, title, url, publishedAt, html, columns }
    : { collection, title, url, publishedAt, text, columns };
}

function firmOf(context: Context): FirmRecord {
  const { fields } = context;
  const firm = nameOf(context);
  const [written, category] = [fields.line('qualification'), fields.line('category')];
  // Some registers repeat the category where a firm has no qualification in it.
  const qualification =
    written && written !== category
      ? parseQualification(written + (fields.line('grade') ?? ''))
      : null;
  const creditScore = fields.known('creditScore', (text) => {
    const score = Number(text.normalize('NFKC').replace(/分$/, ''));
    return Number.isFinite(score) ? score : undefined;
  });
  const creditGrade = fields.line('creditGrade');
  return {
    firm,
    ...qualification,
    category,
    validUntil: fields.date('validUntil'),
    creditScore,
    creditGrade,
  };
}

/** What the row says, or a `RowRejection` thrown. */
export function readRow(entry: RowEntry, plan: ColumnPlan, choices: RowChoices, now: number) {
  const fields = rowFields(entry, plan, choices);
  const context: Context = { entry, plan, fields, choices, now, inferred: {} };
  const importable: Importable =
    plan.kind === 'qualifications'
      ? { firm: firmOf(context) }
      : { record: noticeOf(context, plan.kind) };
  return { importable, warnings: fields.warnings, inferred: context.inferred };
}
