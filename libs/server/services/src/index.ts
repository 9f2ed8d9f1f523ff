export { createServices } from './services';
