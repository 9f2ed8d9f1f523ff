import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves a built shell at /admin/. Any address that is no file gets the page, whose router takes over. */
export function serveShell(app: FastifyInstance, folder: string) {
  // Asset names hold a hash of their content. A missing one stays a 404, which an open page answers by reloading.
  void app.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/admin/assets/',
    immutable: true,
    maxAge: '1y',
    index: false,
  });

  app.get('/admin', (_request, reply) => reply.redirect('/admin/'));
  app.route({
    method: ['GET', 'HEAD'],
    url: '/admin/*',
    handler: (_request, reply) =>
      reply
        .header('cache-control', 'no-cache')
        .sendFile('index.html', folder, { cacheControl: false }),
  });
  for (const url of ['/admin/favicon.svg', '/favicon.ico'])
    app.get(url, (_request, reply) =>
      reply.sendFile('favicon.svg', folder, { cacheControl: false }),
    );
}
