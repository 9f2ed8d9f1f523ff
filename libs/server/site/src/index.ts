export { missingPage } from './missing';
export { createSite } from './site';
