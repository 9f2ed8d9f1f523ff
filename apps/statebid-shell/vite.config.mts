import { shellConfig } from '../../tools/build/shell-config.mjs';

export default shellConfig('statebid', 4201);
