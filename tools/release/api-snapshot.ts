import { readFileSync, writeFileSync } from 'node:fs';
import * as contract from '@tw/contract';
import { z } from 'zod';

export type Schema = z.core.JSONSchema.BaseSchema;

/** All that a program may rely on in one call. */
export interface CallShape extends Pick<contract.Call, 'access' | 'right' | 'roles' | 'headers'> {
  call: string;
  input: Schema;
  output: Schema;
}

const file = 'tools/release/released-api.jsonl';
const unbinding = new Set(['$schema', 'description', 'additionalProperties']);

const schemaOf = (type: z.ZodType, io: 'input' | 'output') =>
  JSON.parse(
    JSON.stringify(z.toJSONSchema(type, { io, unrepresentable: 'any' })),
    (key, value: unknown) => (unbinding.has(key) && typeof value !== 'object' ? undefined : value),
  ) as Schema;

const isCall = (value: unknown): value is contract.Call =>
  typeof value === 'object' && value !== null && 'access' in value && 'path' in value;

export const currentApi = (): CallShape[] =>
  Object.values<unknown>(contract)
    .filter(isCall)
    .map(({ method, path, access, right, roles, headers, input, output }) => ({
      call: `${method} ${path}`,
      access,
      right,
      roles,
      headers,
      input: schemaOf(input, 'input'),
      output: schemaOf(output, 'output'),
    }))
    .sort((a, b) => (a.call < b.call ? -1 : 1));

export const releasedApi = () =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as CallShape);

export const recordReleasedApi = (calls: CallShape[]) =>
  writeFileSync(file, calls.map((call) => `${JSON.stringify(call)}\n`).join(''));
