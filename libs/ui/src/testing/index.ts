export { mockWorkbench, renderFeature } from './render-feature';
export { testBrand, testNow, testViewer } from './fixtures';
export { testNotice } from './test-notice';
