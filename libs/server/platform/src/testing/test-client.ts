import { codes, sendsJsonBody, type Call, type InputOf, type OutputOf } from '@tw/contract';
import type { FastifyInstance } from 'fastify';

export interface Caller {
  token?: string;
  brand?: string;
  ip?: string;
  headers?: Record<string, string>;
  /** The file of an `upload` call, or the body of a `rawBody` call. */
  bytes?: Buffer | string;
  fileName?: string;
}

function requestFor(
  call: Call,
  input: unknown,
  { token, ip, headers: extra, bytes = '', fileName = 'file' }: Caller,
) {
  const fields: Record<string, unknown> = { ...(input as object) };
  const take = (field: string) => {
    const value = fields[field];
    fields[field] = undefined;
    return encodeURIComponent(String(value));
  };
  const path = call.path.replace(/\{(\w+)\}/g, (_, field) => take(field));
  const headers: Record<string, string> = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...extra,
  };
  for (const [field, header] of Object.entries(call.headers ?? {}))
    if (field in fields) headers[header] = take(field);

  const common = { method: call.method, headers, remoteAddress: ip };
  if (sendsJsonBody(call))
    return { ...common, url: path, payload: Array.isArray(input) ? input : fields };

  const query = Object.entries(fields).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  const url = `${path}?${new URLSearchParams(query)}`;
  if (!call.upload) return { ...common, url, payload: call.rawBody && bytes };
  const form = new FormData();
  form.set('file', new Blob([bytes]), fileName);
  return { ...common, url, payload: form };
}

export function createTestClient(apiOf: (brand?: string) => FastifyInstance) {
  /** The whole answer, whatever its code. */
  async function reply<C extends Call>(call: C, input: InputOf<C>, caller: Caller = {}) {
    const response = await apiOf(caller.brand).inject(requestFor(call, input, caller));
    const envelope = response.headers['content-type']?.toString().includes('json')
      ? response.json()
      : {};
    const { statusCode: status, headers, body, rawPayload: bytes } = response;
    return {
      code: envelope.code,
      message: envelope.message,
      data: envelope.data,
      status,
      headers,
      body,
      bytes,
    };
  }

  /** The `data` of a call that must succeed. */
  async function call<C extends Call>(
    made: C,
    input: InputOf<C>,
    caller?: Caller,
  ): Promise<OutputOf<C>> {
    const { code, message, data } = await reply(made, input, caller);
    if (code !== codes.ok)
      throw new Error(`${made.method} ${made.path} answered ${code}: ${message}`);
    return data;
  }

  return { reply, call };
}
