import { binOf, installAndBuild, runNode } from './checkout.mjs';

installAndBuild();
runNode([
  binOf('@playwright/test', 'playwright'),
  'test',
  '--config=tools/e2e',
  ...process.argv.slice(2),
]);
