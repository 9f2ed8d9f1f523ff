export { useTracking } from './use-tracking';
export { tracking } from './tracking';
