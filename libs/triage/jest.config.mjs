export default { preset: '../../tools/jest/browser.preset.cjs' };
