import { normalise, searchableText } from '@tw/matching';
import type { Viewer } from '@tw/server-platform';
import { noticeQuery, type Collection } from '@tw/vocabulary';
import type { Selection } from '../notice-index/notice-index';
import type { Parts } from '../parts';
import { loadSegmenter } from './segmenter';
import { commonest, companionsOf, continuationsOf } from './title-statistics';
import { tradeWords } from './trade-words';

const sampledTitles = 200;
const offered = 8;

interface Asked {
  word: string;
  collection: Collection;
}

const inTitles = (selection: Selection, word: string): Selection => ({
  ...selection,
  query: { ...selection.query, keywords: [word], scope: 'title' },
});

/** Words drawn from the newest titles that the member may see, so each of them finds something. */
export function createSuggestions({ index, restrict, synonyms, notices }: Parts) {
  const everything = (collection: Collection, viewer: Viewer) =>
    restrict(noticeQuery.parse({ collection }), viewer);
  const count = async (selection: Selection) =>
    (await index.search(selection, { sort: 'date', limit: 0 })).total;

  async function newestTitles(selection: Selection) {
    const { ids } = await index.search(selection, { sort: 'date', limit: sampledTitles });
    // The lots of one project often share a title, and would outvote the rest.
    return [...new Set(await notices.titles(ids))].map(searchableText);
  }

  return {
    async complete({ word, collection }: Asked, viewer: Viewer) {
      const prefix = normalise(word);
      if (prefix === '') return [];
      const titles = await newestTitles(inTitles(await everything(collection, viewer), word));
      const segment = await loadSegmenter();
      const endings = commonest(titles.map((title) => continuationsOf(prefix, title, segment)));
      return endings.slice(0, offered).map((ending) => word + ending.word);
    },

    async related({ word, collection }: Asked, viewer: Viewer) {
      const all = await everything(collection, viewer);
      const titles = await newestTitles(inTitles(all, word));
      const segment = await loadSegmenter();
      const total = await count(all);
      const companions = commonest(titles.map((title) => companionsOf(word, title, segment))).slice(
        0,
        3 * offered,
      );
      const scored = await Promise.all(
        companions.map(async (companion) => {
          const elsewhere = (await count(inTitles(all, companion.word))) / total;
          const here = companion.count / titles.length;
          // High for a word that is common beside the keyword and rarer elsewhere.
          return { word: companion.word, score: here * Math.log(here / elsewhere) };
        }),
      );
      const best = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
      return best.slice(0, offered).map((companion) => companion.word);
    },

    async split(phrase: string) {
      const segment = await loadSegmenter();
      const words = new Set(
        segment(phrase)
          .map(({ word }) => word)
          .filter((word) => /[\p{L}\p{N}]{2}/u.test(word)),
      );
      return Promise.all(
        [...words].map(async (word) => ({ word, synonyms: await synonyms.of(word) })),
      );
    },

    async trades(collection: Collection, viewer: Viewer) {
      const titles = await newestTitles(await everything(collection, viewer));
      const segment = await loadSegmenter();
      // Whole words only: 市政府 is no vote for 市政, nor 污水泵站 for 水泵.
      const wordsOf = (title: string) => segment(title).map(({ word }) => word);
      const named = commonest(titles.map(wordsOf)).filter(({ word }) => tradeWords.includes(word));
      return named.slice(0, offered).map(({ word }) => word);
    },
  };
}

export type Suggestions = ReturnType<typeof createSuggestions>;
