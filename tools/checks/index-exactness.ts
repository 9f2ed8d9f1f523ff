// Compares the index of the store in DATA_DIR with a plain scan, on random queries cut from its own notices.
// Usage: [QUERIES] [SEED]
import { explain, searchableNotice, type Matchable } from '@tw/matching';
import { noticeQuery, shanghaiDay, type NoticeQuery } from '@tw/vocabulary';
import fc from 'fast-check';
import { withProduct } from '../../apps/server/src/cli/with-product';

const [queryCount = 300, seed = 1] = process.argv.slice(2).map(Number);
const batchSize = 500;

/** Words are cut from the text as written, so they hold spaces, wide forms and parts of phone numbers. */
function queriesFrom(sample: Matchable[]): NoticeQuery[] {
  const some = fc
    .nat(sample.length - 1)
    .chain((at) => fc.constantFrom(...sample.slice(at, at + 1)));
  const cutFrom = (text: string) =>
    fc.tuple(fc.nat(text.length), fc.integer({ min: 1, max: 6 })).map(([at, length]) => ({
      word: text.slice(at, at + length).trim() || '标',
      around: text.slice(Math.max(0, at - 1), at + length + 1).trim() || '招标',
    }));
  const seldom = <T>(value: T) =>
    fc.constantFrom(undefined, undefined, undefined, undefined, value);
  const known = (value: string | null) => seldom(value === null ? [] : [value]);

  const query = some.chain((notice) => {
    const cuts = (maxLength: number) =>
      fc.array(fc.oneof(cutFrom(notice.title), cutFrom(notice.text)), { maxLength });
    const filters = fc.record({
      scope: seldom('title'),
      notScope: seldom('full'),
      kinds: known(notice.kind),
      regions: known(notice.city ? `${notice.province}/${notice.city}` : notice.province),
      workTypes: known(notice.workType),
      qualifications: seldom(notice.qualifications.slice(0, 2)),
      parties: seldom(notice.parties.slice(0, 1)),
      publishedFrom: seldom(
        notice.publishedAt === null ? undefined : shanghaiDay(notice.publishedAt),
      ),
      minAmountFen: seldom(notice.amountFen ?? undefined),
      status: seldom('open'),
    });
    return fc
      .tuple(cuts(2), cuts(3), cuts(1), fc.boolean(), filters)
      .map(([all, any, none, ignoring, rest]) => ({
        collection: notice.collection,
        keywords: all.map(({ word }) => word),
        anyWords: any.map(({ word }) => word),
        notWords: none.map(({ word }) => word),
        ignoredPhrases: ignoring ? [...all, ...any].map(({ around }) => around) : [],
        ...rest,
      }));
  });
  return fc
    .sample(query, { seed, numRuns: queryCount, unbiased: true })
    .flatMap((input) => noticeQuery.safeParse(input).data ?? []);
}

// This script is bundled away from the shells, which the product looks for beside itself.
process.env['SHELLS_DIR'] ??= 'dist/apps';

await withProduct(async ({ notices, search, platform }) => {
  async function* everyNotice() {
    for (let batch = await notices.matchablesAfter(0, batchSize); batch.length > 0;) {
      yield* batch;
      batch = await notices.matchablesAfter(batch.at(-1)?.id ?? 0, batchSize);
    }
  }

  await search.catchUp();
  const stored = await notices.count();
  if (stored === 0) throw new Error('The store in DATA_DIR has no notices.');
  const sample: Matchable[] = [];
  let position = 0;
  for await (const notice of everyNotice())
    if (position++ % Math.ceil(stored / 1000) === 0) sample.push(notice);

  const now = platform.clock.now();
  const cases = queriesFrom(sample).map((query) => ({ query, expected: new Set<number>() }));
  for await (const notice of everyNotice()) {
    const texts = searchableNotice(notice);
    for (const { query, expected } of cases)
      if (explain(query, notice, now, texts).matched) expected.add(notice.id);
  }

  let differing = 0;
  for (const { query, expected } of cases) {
    const found: number[] = [];
    for await (const ids of search.scan({ query, now })) found.push(...ids);
    const total = await search.count({ query, now });
    if (
      total === expected.size &&
      new Set(found).size === total &&
      found.every((id) => expected.has(id))
    )
      continue;
    differing += 1;
    console.error(
      `The index finds ${found.length} and the scan ${expected.size}: ${JSON.stringify(query)}`,
    );
  }

  const withResults = cases.filter(({ expected }) => expected.size > 0).length;
  console.log(
    `${cases.length} queries (${withResults} with results) over ${stored} notices: ${differing} differ.`,
  );
  process.exitCode = differing === 0 && withResults > 0 ? 0 : 1;
});
