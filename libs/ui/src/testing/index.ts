export { listOf } from './complete';
export { describePages } from './describe-pages';
export { person } from './person';
export { mockWorkbench, renderFeature } from './render-feature';
export { testBrand, testNow, testViewer } from './fixtures';
export { testNotice } from './test-notice';
