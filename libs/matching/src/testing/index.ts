export { arbitraryMatchable, arbitraryQuery, sampleNow } from './arbitraries';
export { matchable, queryOf } from './builders';
