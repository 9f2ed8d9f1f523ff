import { day, plainMobile } from '@tw/vocabulary';
import { z } from 'zod';

export interface FormField {
  name: string;
  label: string;
  /** A `city` is one of the form's `province`. A `minute` is `2026-03-05T14:30`, in Shanghai. */
  type: 'line' | 'text' | 'choice' | 'city' | 'day' | 'minute' | 'count' | 'yuan' | 'phone';
  optional?: true;
  options?: readonly string[];
  /** In characters, where the type's own limit does not fit. */
  longest?: number;
  hint?: string;
}

/** What was typed into a form, by field name. */
export const answers = z
  .record(z.string().max(40), z.string().max(20_000, '内容不能超过 20,000 个字'))
  .refine((given) => Object.keys(given).length <= 30, '表单字段过多');
export type Answers = z.output<typeof answers>;

/** Answers as they are read back. */
export const labelledAnswers = z.array(z.object({ label: z.string(), value: z.string() }));

const isDay = (text: string) => day.safeParse(text).success;

const formats: Partial<Record<FormField['type'], [fits: (text: string) => boolean, must: string]>> =
  {
    day: [isDay, '须是有效的日期'],
    minute: [
      (text) => isDay(text.slice(0, 10)) && /^T([01]\d|2[0-3]):[0-5]\d$/.test(text.slice(10)),
      '须是有效的日期和时间',
    ],
    count: [(text) => /^[1-9]\d{0,3}$/.test(text), '须是 1 到 9999 的整数'],
    yuan: [
      (text) => /^[1-9]\d{0,11}(\.\d{1,2})?$/.test(text),
      '须是不小于 1 的数字，最多 12 位整数和 2 位小数',
    ],
    phone: [
      (text) => /^(1[3-9]\d{9}|0\d{2,3}-?\d{7,8}|[48]00-?\d{3}-?\d{4})$/.test(text),
      '须是手机号或带区号的固定电话',
    ],
  };

function faultOf(field: FormField, value: string) {
  const { label, type, options, longest = type === 'text' ? 2000 : 100 } = field;
  if (value.length > longest) return `${label}不能超过 ${longest} 个字`;
  if (/[\p{Cc}\ufffd]/u.test(type === 'text' ? value.replace(/[\t\r\n]/g, '') : value))
    return `${label}含有乱码或控制字符`;
  if (options && !options.includes(value)) return `${label}须从列表中选择`;
  const [fits, must] = formats[type] ?? [];
  return fits && !fits(value) ? label + must : undefined;
}

/** Figures come as a Chinese keyboard types them and as people group them: `１，２００`, `138 0000 0000`. */
function tidied({ type }: FormField, typed = '') {
  if (type !== 'count' && type !== 'yuan' && type !== 'phone') return typed.trim();
  const plain = typed.normalize('NFKC').replace(/\s/g, '');
  return type === 'phone' ? plainMobile(plain) : plain.replace(/,(?=\d{3}(\D|$))/g, '');
}

function byName(fields: readonly FormField[], textOf: (field: FormField) => string | undefined) {
  const texts: Record<string, string> = {};
  for (const field of fields) {
    const text = textOf(field);
    if (text) texts[field.name] = text;
  }
  return texts;
}

/** The form's own fields, tidied, without the blank ones. */
export const keptAnswers = (fields: readonly FormField[], given: Answers) =>
  byName(fields, (field) => tidied(field, given[field.name]));

/** A message for each field at fault, in the form's order. The page and the server both ask this. */
export function formFaults(fields: readonly FormField[], given: Answers): Record<string, string> {
  const kept = keptAnswers(fields, given);
  return byName(fields, (field) => {
    const value = kept[field.name];
    if (value !== undefined) return faultOf(field, value);
    return field.optional ? undefined : `请${field.options ? '选择' : '填写'}${field.label}`;
  });
}

function shown({ type }: FormField, value: string) {
  if (type === 'minute') return value.replace('T', ' ');
  return type === 'yuan' ? value.replace(/\B(?=(\d{3})+(\.|$))/g, ',') : value;
}

export const labelAnswers = (fields: readonly FormField[], given: Answers) =>
  fields.flatMap((field) => {
    const value = given[field.name];
    return value ? { label: field.label, value: shown(field, value) } : [];
  });

export const labelsOfForm = (fields: readonly FormField[]) => byName(fields, ({ label }) => label);

export const contactFields: FormField[] = [
  { name: 'contact', label: '联系人', type: 'line', longest: 20 },
  { name: 'phone', label: '联系电话', type: 'phone' },
];
