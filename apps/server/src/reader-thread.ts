export { readRecords as default } from '@tw/server-notices';
