import { parseTime } from '@tw/notice-reader';
import { loadPageLazily, webAddress } from '@tw/server-intake';
import { shanghaiIso } from '@tw/vocabulary';
import { z } from 'zod';
import { fillText } from './template';

const times = ['publishedAt', 'documentsDeadline', 'deadline', 'opening'] as const;
const others = [
  'title',
  'url',
  'html',
  'kind',
  'method',
  'province',
  'region',
  'projectNo',
  'buyer',
  'agent',
  'budget',
] as const;

export const fieldTemplate = z.string().min(1).max(1000);

/** Each field of a notice as a template over a row: `{ "budget": "{budgetPrice}元" }`. */
export const jsonFields = z.partialRecord(z.enum([...times, ...others]), fieldTemplate);

type JsonFields = z.output<typeof jsonFields>;

/** Sites write times as text, as 14 digits or as epoch milliseconds. */
function asTime(written: string) {
  const instant = parseTime(written);
  if (instant === null) return undefined;
  return shanghaiIso(instant).slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
}

/** Search engines mark their hits up, and some sites put the state of bidding in front, in colour. */
async function asPlainText(written: string) {
  if (!/<\/?(em|font|span|b|br)\b|&#?\w+;/i.test(written)) return written.trim();
  const $ = await loadPageLazily(written.replace(/^<font[^<>]*>\[[^<>]*\]<\/font>/, ''));
  return $?.text().trim();
}

export async function readFields(fields: JsonFields, row: unknown, address: string) {
  const read: JsonFields = {};
  for (const [name, template] of Object.entries(fields) as [keyof JsonFields, string][]) {
    const written = fillText(template, row, { isAddress: name === 'url' });
    if (written === undefined) continue;
    let value: string | undefined = written;
    if (name === 'url') value = webAddress(written, address);
    else if (times.some((time) => time === name)) value = asTime(written);
    else if (name !== 'html') value = await asPlainText(written);
    if (value) read[name] = value;
  }
  return read;
}
