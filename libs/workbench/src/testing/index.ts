export { describeErrorCatalogue } from './error-catalogue';
