import { parseTime } from '@tw/notice-reader';
import { shanghaiIso } from '@tw/vocabulary';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * `{name}`, `{a.path|another}` for the first that has a value, `{time:YYYY-MM-DD}` for a time, or
 * `{type:1=tender,*=other}` for a choice by the value.
 */
const placeholder = /\{([A-Za-z_][\w.|*]*)(?::([^{}"]+))?\}/g;

export const placeholdersIn = (template: unknown) =>
  [...JSON.stringify(template).matchAll(placeholder)].map(([, name = '']) => name);

function parsedOrNothing(text: string) {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Whole numbers too long for a double become text, since they are ids. */
export function parseJson(text: string): unknown {
  const exact = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[\d.eE+-]+/g, (token) =>
    /^\d{16,}$/.test(token) ? `"${token}"` : token,
  );
  return JSON.parse(exact);
}

/** The value at a dotted path, which passes through JSON that is wrapped in a string. `*` joins an array's texts. */
export function valueAt(root: unknown, path: string): unknown {
  if (path === '') return root;
  const [key = '', ...rest] = path.split('.');
  const holder = typeof root === 'string' ? parsedOrNothing(root) : root;
  if (key === '*' && Array.isArray(holder))
    return holder.map((item) => valueAt(item, rest.join('.'))).join('\n');
  return holder && typeof holder === 'object' && Object.hasOwn(holder, key)
    ? valueAt((holder as Record<string, unknown>)[key], rest.join('.'))
    : undefined;
}

function formatted(instant: number, format: string) {
  const [YYYY, MM, DD, HH, mm, ss] = shanghaiIso(instant).split(/\D/);
  const parts: Record<string, string | undefined> = { YYYY, MM, DD, HH, mm, ss };
  return format.replace(/YYYY|MM|DD|HH|mm|ss/g, (part) => parts[part] ?? part);
}

function valueOf(values: unknown, names: string, format?: string) {
  const value = names
    .split('|')
    .map((name) => valueAt(values, name))
    .find(
      (each): each is string | number =>
        typeof each === 'number' || (typeof each === 'string' && each.trim() !== ''),
    );
  if (!format) return value;
  if (format.includes('=')) {
    const choices = new URLSearchParams(format.replaceAll(',', '&'));
    return choices.get(String(value)) ?? choices.get('*') ?? undefined;
  }
  const instant = value === undefined ? null : parseTime(value);
  return instant === null ? undefined : formatted(instant, format);
}

/** The first placeholder that the values cannot fill. */
export const lackingIn = (template: unknown, values: unknown) =>
  [...JSON.stringify(template).matchAll(placeholder)].find(
    ([, names = '', format]) => valueOf(values, names, format) === undefined,
  )?.[1];

/** Undefined where a value is missing: half an address or an amount's bare unit would mislead. */
export function fillText(template: string, values: unknown, { isAddress = false } = {}) {
  let isWhole = true;
  const query = isAddress ? template.indexOf('?') : -1;
  const text = template.replace(placeholder, (_, names: string, format: string, at: number) => {
    const value = valueOf(values, names, format);
    isWhole &&= value !== undefined;
    return query >= 0 && at > query ? encodeURIComponent(value ?? '') : String(value ?? '');
  });
  return isWhole ? text : undefined;
}

/** A string that is one placeholder and nothing else keeps its value's type, so `{page}` is a number. */
export function fillJson(template: Json, values: unknown): Json {
  if (Array.isArray(template)) return template.map((each) => fillJson(each, values));
  if (template !== null && typeof template === 'object')
    return Object.fromEntries(
      Object.entries(template).map(([key, each]) => [key, fillJson(each, values)]),
    );
  if (typeof template !== 'string') return template;
  const [[whole, names = '', format] = []] = template.matchAll(placeholder);
  return (whole === template ? valueOf(values, names, format) : fillText(template, values)) ?? '';
}

/** The reverse of filling: the values that stand in `text` where the template has placeholders. */
export function valuesIn(text: string, template: string) {
  const names = placeholdersIn(template);
  const pattern = template
    .split(/\{\w+\}/)
    .map((fixed) => fixed.replace(/\W/g, '\\$&'))
    .join('([^/?&#]{1,100})');
  const found = new RegExp(pattern).exec(text);
  return Object.fromEntries(found ? names.map((name, index) => [name, found[index + 1]]) : []);
}
