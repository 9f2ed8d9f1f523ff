export { createSetUp } from './set-up';
