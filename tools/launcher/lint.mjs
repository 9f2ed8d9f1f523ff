import { binOf, install, runNode } from './checkout.mjs';

install();
// The boundary rule reads Nx's project graph, and passes everything where none has been made yet.
runNode([binOf('nx'), 'show', 'projects', '--sep=, '], { quiet: true });
runNode([binOf('eslint'), '--max-warnings=0', '.']);
