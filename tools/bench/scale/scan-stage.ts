import { measuresOf, rangesOf, searchableNotice, termsOf, type Term } from '@tw/matching';
import { noticeQuery, type NoticeQuery } from '@tw/vocabulary';
import Database from 'better-sqlite3';
import { join } from 'node:path';
import type { Bench, EngineResults } from './bench';
import { timed } from '../figures';
import { queryMix } from './queries';

const facets = ['province', 'city', 'kind', 'workType', 'method', 'industry'];
const columns = [...facets, 'published', 'amount', 'status', 'title', 'body'];
const orders = { date: 'published desc', amount: 'amount desc', deadline: 'status' };

/** The scan gets texts that are normalised already, in one table with all that it filters by. */
async function fill(file: Database.Database, { withProduct, results }: Bench) {
  file.exec(`create table if not exists notices (id integer primary key, ${columns.join()})`);
  const insert = file.prepare(`insert into notices values (:id, :${columns.join(', :')})`);
  const lastId = file.prepare<[], number>('select coalesce(max(id), 0) from notices').pluck();
  await withProduct(async ({ notices }) => {
    for (;;) {
      const batch = (await notices.matchablesAfter(lastId.get() ?? 0, 1000)).filter(
        ({ id }) => id <= (results.snapshot?.upToId ?? 0),
      );
      if (batch.length === 0) return;
      file.transaction(() => {
        for (const notice of batch)
          insert.run({ ...notice, ...measuresOf(notice), ...searchableNotice(notice) });
      })();
    }
  });
}

const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;
const bound = (value: number) => `${value}`.replace('Infinity', '9e999');

function holds({ word, scope, ignored }: Term) {
  const inColumn = (column: string) =>
    `instr(${ignored.reduce((text, phrase) => `replace(${text}, ${quoted(phrase)}, ' ')`, column)}, ${quoted(word)})`;
  return `(${(scope === 'title' ? ['title'] : ['title', 'body']).map(inColumn).join(' or ')})`;
}

/** Covers the conditions that the mix uses. */
function conditionsOf(query: NoticeQuery, now: number) {
  const { all, any, none } = termsOf(query);
  const oneOf = (column: string, values: string[]) =>
    values.length > 0 ? [`${column} in (${values.map(quoted).join()})`] : [];
  return [
    ...oneOf('province', query.regions),
    ...oneOf('kind', query.kinds),
    ...rangesOf(query, now).map(
      ({ field, min, max, includeUnknown }) =>
        `coalesce(${field} between ${bound(min)} and ${bound(max)}, ${includeUnknown})`,
    ),
    ...all.map(holds),
    ...(any.length > 0 ? [`(${any.map(holds).join(' or ')})`] : []),
    ...none.map((term) => `not ${holds(term)}`),
  ];
}

/** One statement and one pass for each query, with no HTTP and no snippets. Asked once: a scan has no cache to warm. */
export async function scanStage(bench: Bench) {
  const { results, options } = bench;
  const file = new Database(join(options.folder, 'scan.sqlite'));
  file.pragma('page_size = 65536');
  file.pragma('synchronous = off');
  await bench.step('filling the scan table', () => fill(file, bench));
  const measured: EngineResults = { queries: {}, startUpMs: [] };
  results.scan = measured;

  for (const [name, { sort = 'date', ...query }] of Object.entries(queryMix(results.endsAt))) {
    const conditions = ['true', ...conditionsOf(noticeQuery.parse(query), results.endsAt)];
    const tallies = facets.map(
      (facet) =>
        `(select json_group_array(n) from (select count(*) n from hits group by ${facet}))`,
    );
    const statement = file.prepare<[], number>(`
      with hits as materialized (
        select id, published, amount, status, ${facets.join()} from notices
        where ${conditions.join(' and ')})
      select (select count(*) from hits), ${tallies.join()},
        (select json_group_array(id) from (select id from hits order by ${orders[sort]} limit 20))`);
    const { result: total, ms } = await timed(() => statement.pluck().get() ?? 0);
    measured.queries[name] = { total, firstMs: [ms], againMs: [] };
    bench.save();
  }
  file.close();
}
