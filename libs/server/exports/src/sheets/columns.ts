import type { ExportField } from '@tw/contract';
import type { NoticeParticulars } from '@tw/server-notices';
import {
  byFact,
  factNames,
  formatFact,
  shanghaiMinute,
  valueAt,
  type Contact,
  type FactField,
} from '@tw/vocabulary';
import { demandsCell, lotsCell, remarksCell } from './lot-cells';

/** Money is in fen and a time is an instant; each format writes them in its own way. */
export type Column = { width: number } & (
  | { type: 'text' | 'link'; of(notice: NoticeParticulars): string | null }
  | { type: 'money' | 'time' | 'count'; of(notice: NoticeParticulars): number | null }
);

type Read<Value> = (notice: NoticeParticulars) => Value | null;

const text = (width: number, of: Read<string>): Column => ({ type: 'text', width, of });
const time = (of: Read<number>): Column => ({ type: 'time', width: 17, of });

const listed = (items: string[]) => [...new Set(items)].join('；') || null;

const firms = (offers: { members: string[] }[]) =>
  listed(offers.map(({ members }) => members.join('、')));

const widths = { money: 19, time: 17, count: 10, choice: 12, flag: 10, line: 28, words: 50 };

function declared(field: FactField): Column {
  const { type, path } = field;
  if (type === 'money' || type === 'time' || type === 'count')
    return { type, width: widths[type], of: (notice) => valueAt(notice, path) as number | null };
  return text(widths[type], (notice) => {
    const value = valueAt(notice, path);
    return value === null ? null : formatFact(field, value);
  });
}

const contactsOf = (role: Contact['role']) =>
  text(30, ({ contacts }) =>
    listed(
      contacts
        .filter((contact) => contact.role === role)
        .map(({ person, phone, email }) => [person, phone, email].filter(Boolean).join(' '))
        .filter(Boolean),
    ),
  );

export type SheetWriter = (
  path: string,
  fields: readonly ExportField[],
  batches: AsyncIterable<NoticeParticulars[]>,
) => Promise<void>;

export const columns: Record<ExportField, Column> = {
  title: text(60, ({ title, memberPublished }) =>
    memberPublished ? `【会员发布】${title}` : title,
  ),
  publishedAt: time(({ publishedAt }) => publishedAt),
  ...byFact(factNames, declared),
  lots: text(60, lotsCell),
  qualifications: text(36, demandsCell),
  candidates: text(40, ({ candidates }) => firms(candidates)),
  winners: text(32, ({ awards }) => firms(awards)),
  buyerContact: contactsOf('buyer'),
  agentContact: contactsOf('agent'),
  remarks: text(36, remarksCell),
  url: { type: 'link', width: 40, of: ({ sourceUrls }) => sourceUrls[0] ?? null },
};

/** A cell as CSV and the preview show it. */
export function cellText(field: ExportField, notice: NoticeParticulars): string {
  const column = columns[field];
  const value = column.of(notice);
  if (typeof value !== 'number') return value ?? '';
  if (column.type === 'count') return String(value);
  return column.type === 'money' ? (value / 100).toFixed(2) : shanghaiMinute(value);
}
