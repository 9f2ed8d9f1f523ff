import './collectors.migrations';

export { createCollectors } from './collectors';
export { sourcePresets } from './presets/catalogue';
export { placeOf } from './sources/source-kinds';
export type { Source } from './sources/sources.repository';
