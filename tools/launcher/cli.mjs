import { installAndBuild } from './checkout.mjs';

installAndBuild();
await import('./tender-workbench.mjs');
