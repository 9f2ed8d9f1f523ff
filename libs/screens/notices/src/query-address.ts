import { noticeQuery, partyRole, type Collection, type NoticeQuery } from '@tw/vocabulary';
import { searchPaths } from '@tw/contract';

const defaults = noticeQuery.parse({});
const fields = noticeQuery.keyof().options.filter((field) => field !== 'parties');

export const emptyQuery = (collection: Collection): NoticeQuery => ({ ...defaults, collection });

/** Each field under its own name, a list as repeats, a party under its role; defaults are left out. */
export function queryToParams(query: NoticeQuery): URLSearchParams {
  const changed = fields.filter((field) => query[field] !== defaults[field]);
  return new URLSearchParams([
    ...changed.flatMap((field) =>
      [query[field] ?? []].flat().map((value) => [field, String(value)]),
    ),
    ...query.parties.map(({ role, name }) => [role, name]),
  ]);
}

/** Whatever a text can stand for. The query's schema takes the one that suits the field. */
const meaningsOf = (text: string): unknown[] => [
  text,
  ...(text.trim() === '' ? [] : [Number(text)]),
  ...(text === 'true' || text === 'false' ? [text === 'true'] : []),
];

/** People edit and truncate addresses, so a value that makes no sense is dropped and the rest stands. */
export function queryFromParams(params: URLSearchParams): NoticeQuery {
  let query = defaults;
  const offer = (change: object) =>
    (query = noticeQuery.safeParse({ ...query, ...change }).data ?? query);
  for (const [name, text] of params) {
    const field = fields.find((known) => known === name);
    if (field) {
      const current = query[field];
      const values = Array.isArray(current) ? [[...new Set([...current, text])]] : meaningsOf(text);
      for (const value of values) offer({ [field]: value });
    } else if (partyRole.safeParse(name).success) {
      offer({ parties: [...query.parties, { role: name, name: text }] });
    }
  }
  return query;
}

/** The search page that shows this query. */
export function searchAddress(query: NoticeQuery): string {
  const params = queryToParams({ ...query, collection: defaults.collection });
  return searchPaths[query.collection] + (params.size > 0 ? `?${params}` : '');
}
