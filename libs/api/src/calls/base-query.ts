import { fetchBaseQuery, type BaseQueryFn } from '@reduxjs/toolkit/query';
import type { Clashes, Reply } from '@tw/contract';
import type { Failure } from '../failures/failure';
import { selectSession, type WithSession } from '../session/session';
import { askAbout } from './clash';
import type { ApiRequest } from './request';
import { saveFile } from './save-file';

const timeoutMs = 180_000;
const successCodes = ['200', '204'];

/** What the error middleware needs to know of a failed request. */
export interface RequestMeta {
  url: string;
  quiet: boolean;
  token: string | null;
}

const fetchQuery = fetchBaseQuery({ baseUrl: location.origin, timeout: timeoutMs });

const hasField = <Name extends string>(body: unknown, name: Name): body is Record<Name, unknown> =>
  typeof body === 'object' && body !== null && name in body;

const isReply = (body: unknown): body is Reply =>
  hasField(body, 'code') && typeof body.code === 'string';

async function readBody(response: Response, download: boolean): Promise<unknown> {
  if (download && response.ok) {
    await saveFile(response);
    return { code: '200', message: '', data: null };
  }
  // A proxy's error page is not JSON; its status then speaks for it.
  return response.json().catch(() => null);
}

type Query = BaseQueryFn<ApiRequest, unknown, Failure, object, RequestMeta>;

const sendOnce: Query = async ({ download = false, quiet = false, headers, ...request }, api) => {
  const { token } = selectSession(api.getState() as WithSession);
  const meta = { url: request.url, quiet, token };
  const fetched = await fetchQuery(
    {
      ...request,
      headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers,
      responseHandler: (response) => readBody(response, download),
      validateStatus: () => true,
    },
    api,
    {},
  );

  const status = fetched.meta?.response?.status;
  if (fetched.error || status === undefined) {
    const kind = fetched.error?.status === 'TIMEOUT_ERROR' ? 'timeout' : 'network';
    return { error: { kind, code: null, message: '' }, meta };
  }

  const body = fetched.data;
  if (!isReply(body)) {
    const message = hasField(body, 'message') ? String(body.message) : '';
    // A success that cannot be read was cut off, or came from something other than our server.
    const kind = status === 200 ? 'unreadable' : 'http';
    return { error: { kind, code: null, status, message }, meta };
  }
  if (successCodes.includes(body.code)) return { data: body.data ?? null, meta };
  return {
    error: { kind: 'refused', status, code: body.code, message: body.message, data: body.data },
    meta,
  };
};

/** An edit that clashes with another waits for the member's choice, and is then sent again. */
export const baseQuery: Query = async (request, api, options) => {
  const result = await sendOnce(request, api, options);
  if (!hasField(result.error?.data, 'clashes')) return result;
  const { clashes, settled } = result.error.data as Clashes;
  const side = await api.dispatch(askAbout(clashes));
  return side ? baseQuery({ ...request, body: settled[side] }, api, options) : result;
};
