import {
  completeSearchWord,
  listRelatedWords,
  listSuggestedSearches,
  listSynonyms,
  listTradeWords,
  splitSearchPhrase,
} from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Suggestions } from './suggestions';
import type { SynonymsRepository } from './synonyms.repository';
import { tradeTree } from './trade-words';

export const wordRoutes = (suggestions: Suggestions, synonyms: SynonymsRepository) => [
  route(completeSearchWord, ({ input, viewer }) => suggestions.complete(input, viewer)),
  route(listRelatedWords, ({ input, viewer }) => suggestions.related(input, viewer)),
  route(listSuggestedSearches, ({ input, viewer }) => suggestions.trades(input.collection, viewer)),
  route(splitSearchPhrase, ({ input }) => suggestions.split(input.word)),
  route(listSynonyms, ({ input }) => synonyms.of(input.word)),
  route(listTradeWords, () => tradeTree),
];
