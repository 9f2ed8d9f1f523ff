export { createInsight, type Insight } from './insight';
export type { Portrait } from './organisations/portraits';
