import type { OutgoingHttpHeaders } from 'node:http';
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
    [value ?? []].flat().map((item): [string, string] => [name, String(item)]),
  );
  const url = `${path}?${new URLSearchParams(query)}`;
  if (!call.upload) return { ...common, url, payload: call.rawBody && bytes };
  const form = new FormData();
  form.set('file', new Blob([bytes]), fileName);
  return { ...common, url, payload: form };
}

type Send = (
  request: ReturnType<typeof requestFor>,
  brand?: string,
) => Promise<{ statusCode: number; headers: OutgoingHttpHeaders; rawPayload: Buffer }>;

function clientOver(send: Send) {
  /** The whole answer, whatever its code. */
  async function reply<C extends Call>(call: C, input: InputOf<C>, caller: Caller = {}) {
    const response = await send(requestFor(call, input, caller), caller.brand);
    const { statusCode: status, headers, rawPayload: bytes } = response;
    const body = bytes.toString();
    const envelope = headers['content-type']?.toString().includes('json') ? JSON.parse(body) : {};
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

export const createTestClient = (apiOf: (brand?: string) => FastifyInstance) =>
  clientOver((request, brand) => apiOf(brand).inject(request));

/** The same client for a server that is running. It throws a TypeError where that is dead. */
export const createHttpClient = (origin: string) =>
  clientOver(async ({ method, url, headers, payload }) => {
    const isJson =
      typeof payload === 'object' && !(payload instanceof FormData) && !Buffer.isBuffer(payload);
    const response = await fetch(origin + url, {
      method,
      headers: isJson ? { 'content-type': 'application/json', ...headers } : headers,
      body: isJson ? JSON.stringify(payload) : payload,
      redirect: 'manual',
    });
    return {
      statusCode: response.status,
      headers: Object.fromEntries(response.headers),
      rawPayload: Buffer.from(await response.arrayBuffer()),
    };
  });
