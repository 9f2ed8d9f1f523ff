import { readFileSync } from 'node:fs';

/** @type {{ compilerOptions: { paths: Record<string, [string]> } }} */
const base = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'));

// Jest on Node 20 cannot require these packages, which ship as ES modules only.
const esmOnly = [
  'echarts|zrender',
  'fontkit|unicode-properties|unicode-trie|dfa|linebreak',
  'rettime|until-async|@open-draft/deferred-promise|@mswjs/interceptors',
];

const nodeProjects = [
  'apps/server',
  'libs/server',
  'libs/contract',
  'libs/matching',
  'libs/notice-reader',
  'tools',
];

const shared = {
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
    Object.entries(base.compilerOptions.paths).map(([name, [file]]) => [
      `^${name}$`,
      `<rootDir>/${file}`,
    ]),
  ),
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
};

export default {
  testTimeout: 60_000,
  workerIdleMemoryLimit: '1500MB',
  reporters: ['default', '<rootDir>/tools/jest/closing-line.mjs'],
  projects: [
    {
      ...shared,
      displayName: 'node',
      testMatch: nodeProjects.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`),
    },
    {
      ...shared,
      displayName: 'browser',
      testEnvironment: '<rootDir>/tools/jest/browser-environment.mjs',
      setupFilesAfterEnv: ['<rootDir>/tools/jest/browser-setup.mjs'],
      testMatch: ['<rootDir>/{apps,libs}/**/*.spec.{ts,tsx}'],
      testPathIgnorePatterns: nodeProjects.map((folder) => `<rootDir>/${folder}/`),
    },
  ],
};
