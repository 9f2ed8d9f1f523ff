export { startNotices } from './start-notices';
