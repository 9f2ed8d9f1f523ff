import { gzipSync } from 'node:zlib';
import { screenKb, tracesOf } from './bundle-checks.mjs';

const chunk = (name: string, imports: string[] = []) => ({
  fileName: name,
  code: name,
  imports,
  isEntry: name === 'entry',
  moduleIds: [`/src/${name}.tsx`],
});
const chunks = [
  chunk('entry', ['react']),
  chunk('react'),
  chunk('deep', ['page']),
  chunk('page', ['form', 'react']),
  chunk('form', ['deep']),
  chunk('chart'),
];

it('counts once each chunk that a screen reaches, and no other', () => {
  const bytes = ['entry', 'react', 'page', 'form', 'deep'].reduce(
    (sum, code) => sum + gzipSync(code).length,
    0,
  );
  expect(screenKb(chunks, ['src/page.tsx'])).toBe(bytes / 1000);
});

it('refuses a budget that names a file which has moved', () => {
  expect(() => screenKb(chunks, ['src/moved.tsx'])).toThrow(
    'src/moved.tsx, which is not in the bundle',
  );
});

it.each([
  ['{kind:`tender`}', []],
  ['{id:`tender`}', ['id:`tender`']],
  ['"甲品牌",fetch("/auth/firstLogin")', ['甲品牌', '/auth/firstLogin']],
])('finds in %s the traces %j', (code, traces) => {
  expect(
    tracesOf(
      {
        id: 'tender',
        name: '甲品牌',
        smsSignInPath: '/auth/firstLogin',
        session: { tokenCookie: 'tender-token' },
      },
      code,
    ),
  ).toEqual(traces);
});
