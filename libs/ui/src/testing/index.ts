export { mockWorkbench, renderFeature } from './render-feature';
export { testBrand, testNow, testViewer } from './fixtures';
