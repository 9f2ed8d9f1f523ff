#!/usr/bin/env node
// npm links a command before it builds the package, so the command is this committed file.
import { endWithParent } from './end-with-parent.mjs';

if (process.env.npm_lifecycle_event === 'npx') endWithParent();
await import(new URL('../../dist/apps/server/main.mjs', import.meta.url).href);
