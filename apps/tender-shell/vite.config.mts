// eslint-disable-next-line @nx/enforce-module-boundaries -- Vite loads its config before it knows the path aliases
import { shellConfig } from '../../tools/build/shell-config.mjs';

export default shellConfig('tender');
