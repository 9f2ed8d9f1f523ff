export { startPlatform, testClock, viewerWith, type StartOptions } from './start-platform';
export { testBrands } from './test-brands';
export { createTestClient, type Caller } from './test-client';
export { cleanUpLater, newStore, temporaryFolder } from './test-store';
