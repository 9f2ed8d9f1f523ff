import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each row may import the rows above it, and nothing beside or below it. */
const browserLayers = [
  ['api'],
  ['tracking'],
  ['ui'],
  ['screens'],
  ['feature', 'workbench', 'config'],
  ['shell'],
];
const serverLayers = [
  ['platform'],
  ['messaging'],
  ['identity'],
  ['billing'],
  ['membership'],
  ['notices', 'site', 'menus', 'dictionaries', 'tracking', 'file-orders'],
  ['search'],
  ['intake', 'subscriptions', 'insight'],
  [
    'collectors',
    'exports',
    'open-api',
    'reports',
    'bid-desk',
    'eligibility',
    'rivals',
    'services',
    'set-up',
  ],
  ['triage'],
  ['portal'],
  ['back-office', 'demo'],
  ['app'],
];

/**
 * @param {string} side
 * @param {string[][]} layers
 * @param {string[]} pure the pure libs that every layer of this side may use
 */
const constraints = (side, layers, pure) =>
  layers.flatMap((layer, depth) =>
    layer.map((name) => ({
      sourceTag: `${side}:${name}`,
      onlyDependOnLibsWithTags: [
        ...pure,
        ...layers
          .slice(0, depth)
          .flat()
          .map((lower) => `${side}:${lower}`),
      ],
    })),
  );

const bothSides = ['pure:vocabulary', 'pure:contract', 'pure:charts', 'pure:matching'];

const depConstraints = [
  { sourceTag: 'pure:vocabulary', onlyDependOnLibsWithTags: [] },
  { sourceTag: 'pure:contract', onlyDependOnLibsWithTags: ['pure:vocabulary', 'pure:contract'] },
  { sourceTag: 'pure:charts', onlyDependOnLibsWithTags: ['pure:vocabulary', 'pure:contract'] },
  { sourceTag: 'pure:matching', onlyDependOnLibsWithTags: ['pure:vocabulary'] },
  { sourceTag: 'pure:reader', onlyDependOnLibsWithTags: ['pure:vocabulary'] },
  ...constraints('browser', browserLayers, bothSides),
  ...constraints('server', serverLayers, [...bothSides, 'pure:reader']),
];

const tests = ['**/*.spec.{ts,tsx}', '**/testing/**', 'tools/e2e/**'];

const useTheKit = 'Write a form with @tw/ui/forms: see libs/ui/src/forms/README.md.';
/** These save nothing: they only change the page's address. */
const searchForms = ['**/search-box.tsx', '**/range-popover.tsx', '**/directory/directory.tsx'];

export default defineConfig(
  { ignores: ['dist', 'data', 'tmp', '.nx', 'coverage', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': /** @type {import('eslint').ESLint.Plugin} */ (/** @type {unknown} */ (nx)) },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      // tsc reports undefined names, and knows each side's globals.
      'no-undef': 'off',
      eqeqeq: ['error', 'smart'],
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
    },
  },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.node.json', 'tsconfig.web.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      'no-console': 'error',
    },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: ['**/server/**'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // Tools stand above every layer, and Vite loads a config before it knows the path aliases.
    files: ['tools/**', 'apps/*-shell/vite.config.mts'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: ['libs/ui/src/forms/**', ...searchForms],
    rules: {
      'no-restricted-imports': ['error', { name: 'react-hook-form', message: useTheKit }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXOpeningElement[name.name="form"]', message: useTheKit },
        {
          selector: 'JSXAttribute[name.name="component"] Literal[value="form"]',
          message: useTheKit,
        },
      ],
    },
  },
  {
    files: tests,
    rules: { 'max-lines': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
