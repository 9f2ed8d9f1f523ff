import { setFlagsFromString } from 'node:v8';

// Imports and exports make much garbage and keep little, and V8 would let each heap grow fourfold first.
setFlagsFromString('--heap-growing-percent=30');
// Each worker thread would otherwise keep up to 48 MB for its youngest objects.
setFlagsFromString('--max-semi-space-size=4');

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

// Loading sets off the first collection, which fixes the heap's next limit: the flags must come first.
const { runCommandLine } = await import('./cli/command-line');
await runCommandLine(process.argv);
