import type { RequestListener, Server } from 'node:http';
import { codes } from '@tw/contract';
import type { Brand } from '@tw/server-platform';
import type { Product } from '../product';
import { createBrandApp } from './brand-app';
import type { TimeRequests } from './measures';
import { closeGracefully, listen } from './ports';

const notReady: RequestListener = (_request, response) => {
  response.writeHead(503, {
    'content-type': 'application/json; charset=utf-8',
    'retry-after': '2',
  });
  // One body serves a health check and a page that was open through the restart.
  const refusal = { code: codes.unavailable, message: '服务正在启动，请稍后再试', data: null };
  response.end(JSON.stringify({ status: 'not ready', cause: 'starting', ...refusal }));
};

/**
 * Holds each brand's port from the start, so that a port in use is reported before any long work,
 * and answers "not ready" until it is opened.
 */
export async function holdPorts(host: string, ports: readonly number[]) {
  const byPort = new Map<number, RequestListener>();
  const byHostName = new Map<string, RequestListener>();
  const servers: Server[] = [];
  const close = () => Promise.all(servers.splice(0).map(closeGracefully));

  try {
    for (const port of ports) {
      const dispatch: RequestListener = (request, response) =>
        (byHostName.get(request.headers.host?.toLowerCase() ?? '') ?? byPort.get(port) ?? notReady)(
          request,
          response,
        );
      servers.push(await listen(host, port, dispatch));
    }
  } catch (error) {
    await close();
    throw error;
  }

  async function open(product: Product, brands: readonly Brand[], timeRequests?: TimeRequests) {
    const apps = brands.map((brand) => ({
      brand,
      app: createBrandApp(product, brand, timeRequests),
    }));
    for (const { app } of apps) await app.ready();
    for (const { brand, app } of apps) {
      const listener: RequestListener = (request, response) => app.routing(request, response);
      byPort.set(brand.port, listener);
      byHostName.set(new URL(brand.origin).host, listener);
    }
  }

  return { open, close };
}
