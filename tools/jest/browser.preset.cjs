module.exports = {
  ...require('./node.preset.cjs'),
  testEnvironment: require.resolve('./browser-environment.mjs'),
  setupFilesAfterEnv: [require.resolve('./browser-setup.mjs')],
};
