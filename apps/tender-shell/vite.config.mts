import { shellConfig } from '../../tools/build/shell-config.mjs';

export default shellConfig('tender', 4200);
