// `npm test` runs every project's specs in one Jest, where they share the cores and compiled files.
const onNode = [
  'apps/server',
  'libs/server',
  'libs/charts',
  'libs/contract',
  'libs/vocabulary',
  'libs/matching',
  'libs/notice-reader',
  'tools',
].map((folder) => `<rootDir>/${folder}/`);

export default {
  testTimeout: 60_000,
  workerIdleMemoryLimit: '1500MB',
  reporters: ['default', '<rootDir>/tools/jest/closing-line.mjs'],
  projects: [
    { displayName: 'node', preset: './tools/jest/node.preset.cjs', roots: onNode },
    {
      displayName: 'browser',
      preset: './tools/jest/browser.preset.cjs',
      roots: ['<rootDir>/apps', '<rootDir>/libs'],
      testPathIgnorePatterns: onNode,
    },
  ],
};
