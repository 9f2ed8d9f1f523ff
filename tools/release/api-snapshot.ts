import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as contract from '@tw/contract-all';
import { z } from 'zod';
import { readJsonLines } from '../json-lines';

export type Schema = z.core.JSONSchema.BaseSchema;

/** All that a program may rely on in one call. */
export interface CallShape extends Pick<contract.Call, 'access' | 'right' | 'roles' | 'headers'> {
  call: string;
  input: Schema;
  output: Schema;
}

const file = resolve(process.env.NX_WORKSPACE_ROOT ?? '.', 'tools/release/released-api.jsonl');
const unbinding = new Set(['$schema', 'description', 'additionalProperties']);

const schemaOf = (type: z.ZodType, io: 'input' | 'output') =>
  JSON.parse(
    JSON.stringify(z.toJSONSchema(type, { io, unrepresentable: 'any' })),
    (key, value: unknown) => (unbinding.has(key) && typeof value !== 'object' ? undefined : value),
  ) as Schema;

export const currentApi = (): CallShape[] =>
  contract
    .callsIn(contract)
    .map(({ call: { method, path, access, right, roles, headers, input, output } }) => ({
      call: `${method} ${path}`,
      access,
      right,
      roles,
      headers,
      input: schemaOf(input, 'input'),
      output: schemaOf(output, 'output'),
    }))
    .sort((a, b) => (a.call < b.call ? -1 : 1));

export const releasedApi = () => readJsonLines<CallShape>(file);

export const recordReleasedApi = (calls: CallShape[]) =>
  writeFileSync(file, calls.map((call) => `${JSON.stringify(call)}\n`).join(''));
