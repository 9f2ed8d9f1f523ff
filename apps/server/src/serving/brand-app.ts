import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import { createApi, openApiDocument, type Brand, type Client } from '@tw/server-platform';
import { missingPage } from '@tw/server-site';
import type { Product } from '../product';
import { version } from '../version';
import { refuseOutsiders } from './demo-guard';
import type { TimeRequests } from './measures';
import { serveShell } from './shell-files';

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    // emotion writes its styles into the page.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

/** Everything that one brand's address answers: the calls, the shell, health and OpenAPI. */
export function createBrandApp(
  { platform, gate, shells }: Product,
  brand: Brand,
  timeRequests?: TimeRequests,
) {
  const routes = platform.routes();
  const served = {
    platform,
    gate,
    brandId: brand.id,
    missingPage: (client: Client) => missingPage(platform, brand.id, client),
  };
  const app = createApi(routes, served, (bare) => {
    void bare.register(helmet, { contentSecurityPolicy, hsts: brand.origin.startsWith('https:') });
    void bare.register(compress, { encodings: ['gzip'], globalDecompression: false });
    timeRequests?.(bare, brand.id);
    if (platform.demo) bare.addHook('onRequest', refuseOutsiders);
  });

  void app.register(async (scope) => {
    const shell = shells.find((candidate) => candidate.brand.id === brand.id);
    if (shell) serveShell(scope, shell.folder);
    else platform.log.warn(`${brand.id} has no built shell, so /admin/ is not served`);

    let document: object | undefined;
    const calls = routes.map(({ call }) => call);
    scope.get(
      '/workbench/openapi.json',
      async () => (document ??= openApiDocument(calls, { title: brand.name, version })),
    );

    scope.get('/healthz', { logLevel: 'warn' }, async (request, reply) => {
      try {
        await platform.ping();
        return { status: 'ready' };
      } catch (error) {
        request.log.error({ err: error }, 'the database does not answer');
        return reply.status(503).send({ status: 'not ready', cause: 'database' });
      }
    });
  });
  return app;
}
