export { startSearch } from './start-search';
