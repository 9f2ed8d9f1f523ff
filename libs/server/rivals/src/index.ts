export type { Contest } from './contest';
export { marketOf } from './market';
export { weighFirms, type Signals } from './signals';
export { createRivals } from './rivals';
