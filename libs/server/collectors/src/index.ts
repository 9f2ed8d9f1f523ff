import './collectors.migrations';

export { createCollectors } from './collectors';
export { catalogue, sourcePresets } from './presets/catalogue';
export { siteClasses } from './presets/preset';
export { detectSource, printedDetection } from './detect/detect-source';
export { placeOf } from './sources/source-kinds';
export type { Source } from './sources/health';
export { wordsOf as sourceWords } from './problems';
