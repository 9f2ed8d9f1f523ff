import { sendsJsonBody, type Call } from '@tw/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { jsonSchemaOf, propertiesOf, type JsonSchema } from './json-schema';
import { Refusal } from './refusal';

const maxDepth = 20;
const { localeError } = z.locales.zhCN();

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Addresses carry only text: this gives a value the type that its field declares, where it can. */
function fromText(value: unknown, field: JsonSchema = {}): unknown {
  const { type, items } = field.anyOf?.[0] ?? field;
  if (type === 'array')
    return [value].flat().map((item) => fromText(item, isRecord(items) ? items : {}));
  if (typeof value !== 'string' || type === 'string') return value;
  if (value === '') return undefined;
  if (type === 'boolean') return { true: true, false: false }[value] ?? value;
  return type === 'number' || type === 'integer' ? Number(value) : value;
}

/** PostgreSQL cannot store NUL, and deep nesting would exhaust the stack. */
function assertStorable(value: unknown, depth = 0) {
  if (depth > maxDepth) throw new Refusal('badInput', '请求内容嵌套过深');
  if (typeof value === 'string' && value.includes('\0'))
    throw new Refusal('badInput', '内容含有无法保存的空字符');
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) assertStorable(part, depth + 1);
}

function decodeHeader(name: string, value: unknown) {
  try {
    return typeof value === 'string' ? decodeURIComponent(value) : undefined;
  } catch {
    throw new Refusal('badInput', `请求头 ${name} 须经 URI 编码`);
  }
}

/** A schema's own message is written for members and stands alone; zod's needs the field's name. */
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const described = localeError(issue);
  const message = typeof described === 'string' ? described : described?.message;
  return issue.path?.length ? `${issue.path.join('.')}：${message}` : message;
};

export function inputReader(call: Call) {
  let fields: Record<string, JsonSchema> | undefined;

  function typed(texts: unknown) {
    return Object.entries(isRecord(texts) ? texts : {}).map(([name, value]) => {
      fields ??= propertiesOf(jsonSchemaOf(call.input, 'input'));
      return [name, fromText(value, fields[name])] as const;
    });
  }

  return ({ body, query, params, headers }: FastifyRequest): unknown => {
    const sent = sendsJsonBody(call) ? (body ?? {}) : Object.fromEntries(typed(query));
    const secrets = Object.entries(call.headers ?? {}).map(
      ([field, header]) => [field, decodeHeader(header, headers[header.toLowerCase()])] as const,
    );
    const input = isRecord(sent)
      ? { ...sent, ...Object.fromEntries([...typed(params), ...secrets]) }
      : sent;
    assertStorable(input);

    const result = call.input.safeParse(input, { error: nameTheField });
    if (result.success) return result.data;
    const faults = result.error.issues
      .slice(0, 20)
      .map(({ path, message }) => ({ field: path.join('.'), message }));
    throw new Refusal('badInput', faults[0]?.message ?? '请求内容有误', { faults });
  };
}
