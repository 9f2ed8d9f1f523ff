import { sendsJsonBody, type Call } from '@tw/contract';

/** A call with its input, ready to send. It holds no schema, so it can travel in an action. */
export interface ApiRequest {
  url: string;
  method: Call['method'];
  headers: Record<string, string>;
  body?: object;
  /** A successful reply is a file to save. */
  download?: boolean;
  /** The caller shows the failure itself. */
  quiet?: boolean;
  /** The request outlives a page that is closing. */
  keepalive?: boolean;
}

const asText = (value: unknown) =>
  typeof value === 'object' ? JSON.stringify(value) : String(value);

function queryString(fields: Map<string, unknown>) {
  const pairs = [...fields].flatMap(([name, value]) =>
    [value].flat().flatMap((item) => (item == null ? [] : [[name, asText(item)]])),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

/** Sends each input field where the call says: path, header, file part, query string or body. */
export function requestFor(call: Call, input: unknown): ApiRequest {
  const fields = new Map<string, unknown>(Object.entries(input ?? {}));
  const take = (name: string) => {
    const value = fields.get(name);
    fields.delete(name);
    return value;
  };
  const takeEncoded = (name: string) => encodeURIComponent(asText(take(name)));

  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => takeEncoded(name));
  const headers = Object.fromEntries(
    Object.entries(call.headers ?? {})
      .filter(([name]) => fields.get(name) !== undefined)
      .map(([name, header]) => [header, takeEncoded(name)]),
  );
  const { method } = call;
  if (sendsJsonBody(call))
    return {
      url: path,
      method,
      headers,
      body: Array.isArray(input) ? input : Object.fromEntries(fields),
    };

  const file = call.upload && take('file');
  const request = { url: path + queryString(fields), method, headers };
  if (!(file instanceof Blob)) return request;

  const body = new FormData();
  body.append('file', file);
  return { ...request, body };
}
