// Usage: calls.ts CALLS.tsv
// Each row (method, path, access) must be a call of the contract with that access.
import { readFileSync } from 'node:fs';
import * as contract from '@tw/contract-all';

const [table] = process.argv.slice(2);
if (!table) throw new Error('Name the table of calls.');

const declared = new Map(
  contract.callsIn(contract).map(({ call }) => [`${call.method} ${call.path}`, call.access]),
);

const rows = readFileSync(table, 'utf8').trim().split(/\r?\n/).slice(1);
const faults = rows.flatMap((row) => {
  const [method, path, access] = row.split('\t');
  const found = declared.get(`${method} ${path}`) ?? 'missing';
  return found === access ? [] : `${method} ${path} should be ${access}, and is ${found}`;
});

console.log([...faults, `${rows.length} calls, ${faults.length} faults.`].join('\n'));
process.exitCode = rows.length > 0 && faults.length === 0 ? 0 : 1;
