import './services.migrations';

export { createServices } from './services';
