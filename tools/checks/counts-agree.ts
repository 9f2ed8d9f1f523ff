// Asks the built server, on the store in DATA_DIR, for the count of random queries in every way that a
// member can: search, facets, subscription preview and export. It adds two members to the store.
// Usage: [QUERIES] [SEED] [OPTIONS OF SERVE…]
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  searchFacets,
  searchNotices,
  type Call,
  type InputOf,
  type NoticeSummary,
  type SearchFacets,
} from '@tw/contract';
import { draftQueryExport, getExportStatus, placeExport } from '@tw/contract-exports';
import { previewDays, previewSubscription } from '@tw/contract-subscriptions';
import { newInstallation } from '@tw/installation';
import { createHttpClient } from '@tw/server-platform/testing';
import { dayMs, noticeQuery, shanghaiDay, sumOf, type NoticeQuery } from '@tw/vocabulary';
import fc from 'fast-check';

const [queryCount = 40, seed = 1] = process.argv.slice(2, 4).map(Number);
const { DATA_DIR } = process.env;
if (!DATA_DIR) throw new Error('Set DATA_DIR to the store to check.');
const product = await newInstallation({ DATA_DIR: resolve(DATA_DIR) });
const writtenExports = { files: 3, rows: 300 };

async function addMember(serial: number, ...options: string[]) {
  const member = await product.addUser(
    `${13_900_000_000 + ((Date.now() + serial) % 1e8)}`,
    ...options,
  );
  const { call } = createHttpClient(product.origin());
  return <C extends Call>(made: C, input: InputOf<C>) => call(made, input, member);
}

type Member = Awaited<ReturnType<typeof addMember>>;

function queriesFrom(sample: NoticeSummary[]) {
  const seldom = <T>(value: T) => fc.constantFrom(undefined, undefined, undefined, value);
  const known = (value: string | null) => seldom(value === null ? [] : [value]);
  const wordsOf = (title: string, maxLength: number) =>
    fc.array(
      fc
        .tuple(fc.nat(title.length), fc.integer({ min: 1, max: 3 }))
        .map(([at, length]) => title.slice(at, at + length).trim() || '工程'),
      { maxLength },
    );
  const some = fc.constantFrom(...sample);
  const query = fc.tuple(some, some).chain(([notice, other]) =>
    fc.record({
      keywords: wordsOf(notice.title, 1),
      anyWords: wordsOf(notice.title, 3),
      notWords: wordsOf(other.title, 1),
      ignoredPhrases: wordsOf(other.title, 2),
      scope: seldom('title'),
      kinds: known(notice.kind),
      regions: known(notice.province),
      workTypes: known(notice.workType),
      minAmountFen: seldom(notice.amountFen ?? undefined),
      includeUnknownAmount: seldom(false),
      status: seldom(notice.status === 'open' ? 'open' : 'closed'),
    }),
  );
  return fc
    .sample(query, { seed, numRuns: queryCount, unbiased: true })
    .map((input) => noticeQuery.parse(input));
}

/** A facet is counted without its own filter, so only the chosen values add up to the total. */
function facetTotals(query: NoticeQuery, facets: SearchFacets) {
  return (
    searchFacets
      .map((facet) => {
        const chosen: string[] =
          query[facet === 'provinces' || facet === 'cities' ? 'regions' : facet];
        const counted = (facets[facet] ?? []).filter(
          ({ value }) => chosen.length === 0 || chosen.includes(value ?? ''),
        );
        return [facet, sumOf(counted, ({ count }) => count)] as const;
      })
      // The queries choose provinces, and a notice with no city is counted under none of theirs.
      .filter(([facet]) => facet !== 'cities' || query.regions.length === 0)
  );
}

async function rowsWritten(ask: Member, id: number) {
  await ask(placeExport, { id, rows: writtenExports.rows + 1, fields: ['title'], format: 'csv' });
  let state = await ask(getExportStatus, { id });
  while (state.status === 'waiting' || state.status === 'running') {
    await sleep(100);
    state = await ask(getExportStatus, { id });
  }
  return state.written;
}

const tally = { asked: 0, withResults: 0, files: 0, differing: 0 };

function compare(query: NoticeQuery, counts: Record<string, number>) {
  if (new Set(Object.values(counts)).size === 1) return;
  tally.differing += 1;
  console.error(`${JSON.stringify(counts)} for ${JSON.stringify(query)}`);
}

async function check(ask: Member, query: NoticeQuery) {
  const { total, facets, snapshot } = await ask(searchNotices, { ...query, size: 1 });
  const preview = await ask(previewSubscription, { query });
  const draft = await ask(draftQueryExport, query);
  compare(query, {
    search: total,
    preview: preview.total,
    export: draft.total,
    ...Object.fromEntries(facetTotals(query, facets)),
  });

  const publishedFrom = shanghaiDay(snapshot.at - (previewDays - 1) * dayMs);
  const recent = await ask(searchNotices, { ...query, publishedFrom, size: 1 });
  compare(query, { recentSearch: recent.total, recentPreview: preview.recent });

  const fits = total > 0 && total <= Math.min(writtenExports.rows, draft.quotaLeft);
  if (fits && tally.files < writtenExports.files) {
    tally.files += 1;
    compare(query, { search: total, written: await rowsWritten(ask, draft.id) });
  }
  tally.asked += 1;
  if (total > 0) tally.withResults += 1;
}

try {
  const [unlimited, registered] = await Promise.all([
    addMember(0, '--level', '至尊会员'),
    addMember(5000),
  ]);
  await product.serve(...process.argv.slice(4));
  const sample: NoticeSummary[] = [];
  for (const sort of ['date', 'amount', 'deadline'] as const)
    sample.push(...(await unlimited(searchNotices, { sort, size: 100 })).items);
  if (sample.length === 0) throw new Error('The store in DATA_DIR has no notices.');

  for (const query of queriesFrom(sample))
    for (const ask of [unlimited, registered]) await check(ask, query);

  const { asked, withResults, files, differing } = tally;
  console.log(
    `${asked} searches (${withResults} with results, ${files} written to a file): ${differing} differ.`,
  );
  process.exitCode = differing === 0 && files > 0 ? 0 : 1;
} finally {
  await product.remove();
}
