import { build, install, installStamp } from './checkout.mjs';

// npm runs `prepare` right after it has installed, so that call has nothing more to install.
if (process.argv.includes('--installed')) installStamp.write();
install();
build();
