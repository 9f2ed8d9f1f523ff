import { randomUUID } from 'node:crypto';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { replyWithError } from './error-reply';
import { Refusal } from './refusal';
import type { Route } from './route';
import { serveRoutes, type Served } from './serve-route';

/** One brand's HTTP interface. `addPlugins` runs first, so that what it adds covers every route. */
export function createApi(
  routes: readonly Route[],
  served: Served,
  addPlugins?: (app: FastifyInstance) => void,
): FastifyInstance {
  const { log, config } = served.platform;
  const loggerInstance: FastifyBaseLogger = log.child({ brand: served.brandId });
  const app = Fastify({
    loggerInstance,
    genReqId: () => randomUUID(),
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUST_PROXY ?? false,
    // Some GET calls change things, and HEAD would run them too.
    exposeHeadRoutes: false,
    frameworkErrors: replyWithError,
  });

  app.setErrorHandler(replyWithError);
  app.setNotFoundHandler(async (request, reply) => {
    const isPage = request.method === 'GET' && !request.url.startsWith('/workbench/');
    if (!isPage || !served.missingPage)
      return replyWithError(new Refusal('notFound', '接口不存在'), request, reply);
    const page = await served.missingPage(request);
    return reply
      .status(404)
      .header('cache-control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(page);
  });

  // The route's pattern is logged in place of the address, which can hold a ticket or what a member searched for.
  app.addHook(
    'onResponse',
    async ({ method, routeOptions, ip, log: requestLog }, { statusCode, elapsedTime }) => {
      requestLog.info(
        { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip },
        'request',
      );
    },
  );

  addPlugins?.(app);
  serveRoutes(app, routes, served);
  return app;
}
