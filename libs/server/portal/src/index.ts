export { createPortal } from './portal';
export { missingPage } from './site/missing';
