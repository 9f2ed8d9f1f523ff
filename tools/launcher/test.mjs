import { binOf, installAndBuild, runNode } from './checkout.mjs';

// The whole-server tests run the built command.
installAndBuild();
runNode([binOf('jest'), ...process.argv.slice(2)]);
