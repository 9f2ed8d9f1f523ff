import type { SearchPosition } from '@tw/contract';
import { explain, searchableNotice, tierOf } from '@tw/matching';
import {
  arbitraryMatchable,
  arbitraryQuery,
  matchable,
  queryOf,
  sampleNow as now,
} from '@tw/matching/testing';
import { grouped } from '@tw/vocabulary';
import fc from 'fast-check';
import type { NoticeIndex } from '../notice-index/notice-index';
import { rankOf } from '../notice-index/rank';

/** The part of the contract that is about relevance and folding. `indexOf` gives an empty index. */
export function describeOrders(indexOf: () => NoticeIndex) {
  it('ranks by relevance and folds projects as a plain sort does, page after page', async () => {
    const index = indexOf();
    const samples = fc.sample(arbitraryMatchable, { seed: 31, numRuns: 70 });
    const notices = samples.map((notice, at) =>
      matchable({
        ...notice,
        id: at + 1,
        collection: 'notice',
        projectId: at % 9 === 0 ? null : 1 + (at % 23),
        title: at % 5 === 0 ? `${notice.title}局` : notice.title,
        text: `招标范围：${samples.at(-at)?.title}工期${notice.text}`,
      }),
    );
    await index.write({ version: await index.takeVersion(), put: notices, remove: [] });

    const words = fc.sample(arbitraryQuery, { seed: 32, numRuns: 12 });
    const queries = [
      {},
      { keywords: ['市政'], ignoredPhrases: ['市政府'] },
      { keywords: ['市', '监理'] },
    ]
      .map(queryOf)
      .concat(words.map(({ anyWords, ignoredPhrases }) => queryOf({ anyWords, ignoredPhrases })));
    const tiersSeen = new Set<number>();
    for (const query of queries) {
      const expected = notices
        .filter((notice) => explain(query, notice, now).matched)
        .map((notice) => ({
          ...notice,
          tier: tierOf(query, searchableNotice(notice)),
          rank: rankOf('date', notice.publishedAt ?? NaN, now),
        }))
        .sort((a, b) => a.tier - b.tier || a.rank - b.rank || b.id - a.id);
      for (const { tier } of expected) tiersSeen.add(tier);

      for (const fold of [false, true]) {
        const rows = [
          ...grouped(expected, ({ id, projectId }) => (fold && projectId) || -id).values(),
        ];
        const slice = { sort: 'relevance', limit: 7, fold } as const;
        let after: SearchPosition | undefined;
        for (let offset = 0; offset === 0 || after; offset += slice.limit) {
          const page = await index.search({ query, now }, { ...slice, after });
          const shown = rows.slice(offset, offset + slice.limit);
          const sizes = Object.fromEntries(shown.map((row) => [row[0]?.id, row.length]));
          expect(page).toMatchObject({
            total: expected.length,
            ids: shown.map(([first]) => first?.id),
          });
          expect(page.folded).toEqual(fold ? { projects: rows.length, sizes } : undefined);
          expect(page.next !== null).toBe(offset + slice.limit < rows.length);
          if (offset === slice.limit)
            expect(await index.search({ query, now }, { ...slice, offset })).toEqual(page);
          after = page.next ?? undefined;
        }
      }
    }
    expect(tiersSeen).toEqual(new Set([0, 1, 2, 3]));

    const opened = await index.ids({ query: queryOf(), now, projectId: 2 });
    expect([...opened]).toEqual([2, 25, 48]);
  });
}
