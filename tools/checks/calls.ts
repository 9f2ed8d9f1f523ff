// Usage: calls.ts CALLS.tsv
// Each row (method, path, access) must be a call of the contract with that access, which a server
// lib routes, a test of the server makes, and a browser lib uses. It reads names in the source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as contract from '@tw/contract';

const [table] = process.argv.slice(2);
if (!table) {
  console.error('Name the table of calls.');
  process.exit(2);
}

const declared = contract.callsIn(contract).map(({ name, call }) => ({ name, ...call }));

const sources = ['libs', 'apps'].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((file) => join(root, file).replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/^libs\/contract\/|node_modules/.test(path))
    .map((path) => ({
      onServer: /^(libs|apps)\/server\//.test(path),
      isTest: /\.spec\.|\/testing\//.test(path),
      // A name that is only imported is not used.
      code: readFileSync(path, 'utf8').replace(/^import [^;]+;/gm, ''),
    })),
);

const duties = {
  'is not served': sources.filter(({ onServer, isTest }) => onServer && !isTest),
  'is not tested': sources.filter(({ onServer, isTest }) => onServer && isTest),
  'is not used by a page': sources.filter(({ onServer, isTest }) => !onServer && !isTest),
};

function faultsOf([method, path, access]: string[]) {
  const call = declared.find((candidate) => candidate.method === method && candidate.path === path);
  if (!call) return ['is not in the contract'];
  const named = new RegExp(`\\b${call.name}\\b`);
  return [
    ...(call.access === access ? [] : [`is ${call.access}, not ${access}`]),
    ...Object.entries(duties)
      .filter(([, files]) => !files.some(({ code }) => named.test(code)))
      .map(([fault]) => fault),
  ].map((fault) => `(${call.name}) ${fault}`);
}

const rows = readFileSync(table, 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split('\t'));
const faults = rows.flatMap((row) => faultsOf(row).map((fault) => `${row[0]} ${row[1]} ${fault}`));

console.log([...faults, `${rows.length} calls, ${faults.length} faults.`].join('\n'));
process.exitCode = rows.length > 0 && faults.length === 0 ? 0 : 1;
