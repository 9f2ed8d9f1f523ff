import multipart from '@fastify/multipart';
import { codes, type Call } from '@tw/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Platform } from '../platform';
import { codeOf } from '../operator-error';
import { admit } from './access';
import { inputReader } from './input';
import { RawReply } from './raw-reply';
import { Refusal } from './refusal';
import type { Client, Route, RouteContext } from './route';
import { runRoute } from './run-route';
import type { Gate, Viewer } from './viewer';

export interface Served {
  platform: Platform;
  gate: Gate;
  brandId: string;
  /** The HTML for an address outside the calls that leads nowhere. */
  missingPage?: (client: Client) => Promise<string>;
}

async function readUpload(request: FastifyRequest, maxBytes: number) {
  try {
    const file = await request.file({ limits: { fileSize: maxBytes, files: 1, fields: 10 } });
    if (file) return { bytes: await file.toBuffer(), fileName: file.filename };
  } catch (error) {
    if (codeOf(error) === 'FST_REQ_FILE_TOO_LARGE')
      throw new Refusal('tooLarge', `文件不能超过 ${+(maxBytes / 2 ** 20).toFixed(1)} MB`);
  }
  throw new Refusal('badInput', '没有收到完整的文件，请重新上传');
}

function readBytes({ upload }: Call, request: FastifyRequest) {
  if (upload) return readUpload(request, upload.maxBytes);
  return { bytes: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0), fileName: '' };
}

function addRoute(app: FastifyInstance, route: Route, { platform, gate, brandId }: Served) {
  const { call } = route;
  const readInput = inputReader(call);
  const viewers = new WeakMap<FastifyRequest, Viewer | null>();

  app.route({
    method: call.method,
    url: call.path.replace(/\{(\w+)\}/g, ':$1'),
    // Access is settled before the body is read, so a stranger's input is never parsed.
    async onRequest(request) {
      // Fastify refuses a malformed type, and Alipay sends one: `…urlencoded; text/html; charset=…`.
      if (call.rawBody) request.raw.headers['content-type'] = 'application/octet-stream';
      viewers.set(request, await admit(call, gate, brandId, request.headers.authorization));
    },
    async handler(request, reply) {
      reply.header('cache-control', 'no-store');
      const viewer = viewers.get(request) as Viewer;
      const context: RouteContext = {
        input: readInput(request),
        viewer,
        brand: await platform.brands.get(brandId),
        client: { ip: request.ip, headers: request.headers },
        ...(await readBytes(call, request)),
        setHeader: (name, value) => void reply.header(name, value),
      };
      const result = await runRoute(platform, route, context);
      if (result instanceof RawReply)
        return reply.status(result.status).headers(result.headers).send(result.body);
      // Parsing drops every field that the contract does not name.
      return { code: codes.ok, message: '操作成功', data: call.output.parse(result) };
    },
  });
}

/** Each kind of body has a scope of its own, with the one parser that it needs. */
export function serveRoutes(app: FastifyInstance, routes: readonly Route[], served: Served) {
  const scope = (
    belongs: (call: Call) => unknown,
    addParser: (scoped: FastifyInstance) => unknown,
  ) =>
    app.register(async (scoped) => {
      scoped.removeAllContentTypeParsers();
      await addParser(scoped);
      for (const route of routes) if (belongs(route.call)) addRoute(scoped, route, served);
    });

  const parseJson = async (_request: FastifyRequest, text: string): Promise<unknown> => {
    try {
      return text.trim() ? JSON.parse(text.trim()) : undefined;
    } catch {
      throw new Refusal('badInput', '请求内容不是有效的 JSON');
    }
  };

  scope(
    (call) => !call.upload && !call.rawBody,
    (scoped) =>
      void scoped.addContentTypeParser('application/json', { parseAs: 'string' }, parseJson),
  );
  scope(
    (call) => call.rawBody,
    (scoped) =>
      void scoped.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
        done(null, body),
      ),
  );
  scope(
    (call) => call.upload,
    (scoped) => scoped.register(multipart),
  );
}
