export { startPlatform, testClock, viewerWith, type StartOptions } from './start-platform';
export { testBrands } from './test-brands';
export { createHttpClient, createTestClient, type Caller } from './test-client';
export { cleanUp, cleanUpLater, newStore, temporaryFolder } from './test-store';
