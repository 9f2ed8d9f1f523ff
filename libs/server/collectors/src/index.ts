import './collectors.migrations';

export { createCollectors } from './collectors';
export { sourcePresets } from './sources/source-settings';
export type { Source } from './sources/sources.repository';
