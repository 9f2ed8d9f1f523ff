export { createPortal } from './portal';
