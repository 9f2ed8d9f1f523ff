// eslint-disable-next-line @nx/enforce-module-boundaries -- Vite loads its config before it knows the path aliases
import { nodeBundle } from '../../tools/build/node-bundle.mjs';

const entries = ['main', 'job-thread', 'reader-thread', 'search-thread'].map(
  (name) => `${import.meta.dirname}/src/${name}.ts`,
);

export default nodeBundle(entries, `${process.env['DIST_DIR'] ?? 'dist'}/apps/server`);
