const { resolve } = require('node:path');
const { paths } = require('../../tsconfig.base.json').compilerOptions;

// Jest on Node 20 cannot require these packages, which ship as ES modules only.
const esmOnly = [
  'echarts|zrender',
  'fontkit|unicode-properties|unicode-trie|dfa|linebreak',
  'rettime|until-async|@open-draft/deferred-promise|@mswjs/interceptors',
];

module.exports = {
  testMatch: ['**/*.spec.{ts,tsx}'],
  testTimeout: 60_000,
  transform: {
    '^.+\\.(m?js|tsx?)$': [
      '@swc/jest',
      {
        jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } },
        module: { type: 'commonjs' },
      },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(${esmOnly.join('|')})/)`],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, resolve(__dirname, '../..', file)]),
  ),
};
