export { openEmbeddedIndex } from './embedded/embedded-index';
export { createIndexThread, openThreadedIndex } from './embedded/threaded-index';
export type { Found, NoticeIndex, Selection, Slice } from './notice-index/notice-index';
export { openOpenSearchIndex } from './opensearch/opensearch-index';
export { fullRegions } from './results/full-regions';
export { createSearch, type Search, type UpToSearch } from './search';
