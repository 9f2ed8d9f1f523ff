import { maskIdNumbers } from '@tw/notice-reader';
import type { Collection } from '@tw/vocabulary';
import { hashOf } from '../storage/hash-of';
import { stated } from './layers';
import type { NoticeRecord, RecordColumns } from './notice-record';

/** A record without its body: enough to tell whether it is known, and what it adds. */
export interface Statement {
  collection: Collection;
  /** Records with one identity speak of the same page. */
  identity: string;
  /** Records with one hash say the same. */
  digest: string;
  /** Rows without an address that have one key say the same but for their date. */
  rowKey: string | null;
  site: string | null;
  url: string | null;
  title: string;
  publishedAt: number | null;
  bodyDigest: string | null;
  columns: RecordColumns;
}

export interface RawBody {
  format: 'text' | 'html';
  content: string;
}

export interface CleanRecord extends Statement {
  raw: RawBody | null;
}

// PostgreSQL cannot store a NUL in text.
const withoutNul = (text: string) => text.replaceAll('\0', '');
const clean = (text: string) => maskIdNumbers(withoutNul(text));
const codeFields = new Set(['projectNo', 'url']);

/** Masks the ID numbers in every string but the codes, which only look like them. */
export const cleanValues = <Values extends object>(values: Values) =>
  JSON.parse(JSON.stringify(values), (key, value: unknown) => {
    if (typeof value !== 'string') return value;
    return codeFields.has(key) ? withoutNul(value) : clean(value);
  }) as Values;

function rawBodyOf({ html, text }: NoticeRecord): RawBody | null {
  if (html?.trim()) return { format: 'html', content: clean(html) };
  return text?.trim() ? { format: 'text', content: clean(text) } : null;
}

/** A web address names the same page over http and https, and with or without `www`. */
function pageAt(url: string) {
  const address = /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url) : null;
  if (!address) return { site: null, page: url };
  const site = address.hostname.replace(/^www\./, '').slice(0, 253);
  return {
    site,
    page: `${site}:${address.port}${address.pathname}${address.search}${address.hash}`,
  };
}

/** An import's options can give a row its region, as they can its date. */
export function rowKeyOf({
  collection,
  title,
  bodyDigest,
  columns: { province, city, county, ...columns },
}: Pick<Statement, 'collection' | 'title' | 'bodyDigest' | 'columns'>) {
  return hashOf([collection, title, bodyDigest ?? columns]);
}

export const linklessIdentity = (
  collection: Collection,
  title: string,
  publishedAt: number | null,
  content: unknown,
) => hashOf([collection, [title, publishedAt, content]]);

/** Masks what must not be stored, and works out the record's identity. It does not read the body. */
export function cleanRecord(record: NoticeRecord): CleanRecord {
  const collection = record.collection ?? 'notice';
  const title = clean(record.title).replace(/\s+/g, ' ').trim();
  const url = withoutNul(record.url ?? '').trim() || null;
  const publishedAt = record.publishedAt ?? null;
  const columns = stated(cleanValues(record.columns ?? {}));
  const raw = rawBodyOf(record);
  // Saving a file again changes its line ends and spaces, and nothing that it says.
  const bodyDigest = raw && hashOf(raw.content.replace(/\s+/g, ''));

  const at = url === null ? null : pageAt(url);
  // Two rows with no address and no body are still two things if their codes or matters differ.
  const content = bodyDigest ?? [columns.projectNo, columns.projectType, columns.buyer];
  return {
    collection,
    identity: at
      ? hashOf([collection, at.page])
      : linklessIdentity(collection, title, publishedAt, content),
    digest: hashOf([title, publishedAt, bodyDigest, columns]),
    rowKey: at ? null : rowKeyOf({ collection, title, bodyDigest, columns }),
    site: at?.site ?? null,
    url,
    title,
    publishedAt,
    bodyDigest,
    columns,
    raw,
  };
}
