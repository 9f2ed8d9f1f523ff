export { describeQuery } from './describe-query';
export type { FilterProps } from './filters/filter-props';
export { NoticeFilters } from './filters/notice-filters';
export { PartyInput } from './filters/party-input';
export { QualificationInput } from './filters/qualification-input';
export { MarkedText } from './list/marked-text';
export {
  emptyQuery,
  queryFromParams,
  queryToParams,
  searchAddress,
  searchPaths,
} from './query-address';
export { KeywordInput } from './words/keyword-input';
export { faultOfWords, splitWords } from './words/split-words';
export { AnyWordsInput, IgnoredPhrasesInput, NotWordsInput } from './words/word-inputs';
