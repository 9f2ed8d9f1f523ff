#!/usr/bin/env node
// npm links a command before it builds the package, so the command is this committed file.
await import(new URL('../../dist/apps/server/main.mjs', import.meta.url).href);
