import { previewDays } from '@tw/contract-subscriptions';
import { searchableText } from '@tw/matching';
import type { Viewer } from '@tw/server-platform';
import type { Selection } from '@tw/server-search';
import {
  dayMs,
  grouped,
  noticeKind,
  shanghaiDay,
  sumOf,
  type NoticeKind,
  type NoticeQuery,
} from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import { publishedSince } from '../matches/published-since';
import { createCoveredDays } from './covered-days';
import { floodingPhrases } from './flooding-phrases';

const shown = 5;
const resultKinds: NoticeKind[] = ['candidates', 'award', 'failed', 'contract'];
// Each measured phrase costs a search, and the preview runs at every pause in typing.
const maxMeasured = { exclusions: 20, floods: 6 };
const sample = { notices: 100, characters: 3000, keywords: 10 };

export function createPreview({ platform, notices, search }: Dependencies) {
  const firstOfLast = (days: number) => shanghaiDay(platform.clock.now() - (days - 1) * dayMs);
  const countWith = (selection: Selection, changes: Partial<NoticeQuery>) =>
    search.count({ ...selection, query: { ...selection.query, ...changes } });

  const coveredDays = createCoveredDays(search, firstOfLast);

  /** Results and the other notices are each taken over their own days. `days` are those of the larger part. */
  async function rateOf(recent: Selection, newestId: number) {
    const { query } = recent;
    const wanted = query.kinds.length > 0 ? query.kinds : noticeKind.options;
    const parts = [];
    for (const kinds of grouped(wanted, (kind) => resultKinds.includes(kind)).values()) {
      const { publishedFrom, publishedTo, days } = await coveredDays({ ...query, kinds }, newestId);
      const count = await countWith(publishedSince(recent, publishedFrom), { kinds, publishedTo });
      parts.push({ count, days });
    }
    const [largest] = parts.sort((a, b) => b.count - a.count);
    return {
      perDay: sumOf(parts, ({ count, days }) => count / days),
      days: largest?.days ?? previewDays,
    };
  }

  function exclusionsOf(recent: Selection, total: number) {
    const exclusions = (['notWords', 'ignoredPhrases'] as const).flatMap((field) =>
      recent.query[field].map((phrase) => ({ field, phrase })),
    );
    return Promise.all(
      exclusions.slice(0, maxMeasured.exclusions).map(async ({ field, phrase }) => {
        const others = recent.query[field].filter((other) => other !== phrase);
        return { phrase, removed: (await countWith(recent, { [field]: others })) - total };
      }),
    );
  }

  async function floodsOf(recent: Selection, total: number, ids: number[]) {
    const { keywords, anyWords, ignoredPhrases, scope } = recent.query;
    const words = [...keywords, ...anyWords].slice(0, sample.keywords);
    const texts = (await notices.matchables(words.length > 0 ? ids : [])).map(({ title, text }) =>
      searchableText(scope === 'title' ? title : `${title}。${text}`.slice(0, sample.characters)),
    );
    const phrases = floodingPhrases(words, texts).filter(
      (found) => !ignoredPhrases.includes(found),
    );
    const floods = await Promise.all(
      phrases.slice(0, maxMeasured.floods).map(async (phrase) => ({
        phrase,
        removed: total - (await countWith(recent, { ignoredPhrases: [...ignoredPhrases, phrase] })),
      })),
    );
    return floods.filter(({ removed }) => removed > 0).sort((a, b) => b.removed - a.removed);
  }

  return async function preview(viewer: Viewer, query: NoticeQuery) {
    const selection = await search.restrict(query, viewer);
    const recent = publishedSince(selection, firstOfLast(previewDays));
    const { total, ids, newestId } = await search.find(recent, {
      sort: 'date',
      limit: sample.notices,
    });
    // Differences between counts hold only while no notice arrives between them.
    const still = { ...recent, upToId: newestId };
    return {
      total: await search.count(selection),
      recent: total,
      ...(await rateOf(still, newestId)),
      exclusions: await exclusionsOf(still, total),
      floods: await floodsOf(still, total, ids),
      items: await notices.summaries(ids.slice(0, shown), viewer, query),
    };
  };
}
