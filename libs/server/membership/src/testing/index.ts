export { startMembership } from './start-membership';
