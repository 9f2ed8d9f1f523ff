import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { workbenchBase as base } from '@tw/contract';
import type { FastifyInstance } from 'fastify';

/** Serves a built shell at /admin/. Any address that is no file gets the page, whose router takes over. */
export function serveShell(app: FastifyInstance, folder: string) {
  // Asset names hold a hash of their content. A missing one stays a 404, which an open page answers by reloading.
  void app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: `${base}/assets/`,
    immutable: true,
    maxAge: '1y',
    index: false,
  });

  app.get(base, (_request, reply) => reply.redirect(`${base}/`));
  app.route({
    method: ['GET', 'HEAD'],
    url: `${base}/*`,
    handler: (_request, reply) =>
      reply
        .header('cache-control', 'no-cache')
        .sendFile('index.html', folder, { cacheControl: false }),
  });
  for (const url of [`${base}/favicon.svg`, '/favicon.ico'])
    app.get(url, (_request, reply) =>
      reply.sendFile('favicon.svg', folder, { cacheControl: false }),
    );
}
