export { createDemo } from './demo';
