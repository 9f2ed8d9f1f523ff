export { createDictionaries } from './dictionaries';
