import { installAndBuild } from './checkout.mjs';
import { endWithParent } from './end-with-parent.mjs';

endWithParent();
installAndBuild();
await import('./tender-workbench.mjs');
