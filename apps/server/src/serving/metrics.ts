import type { RequestListener } from 'node:http';
import { messageOf, OperatorError } from '@tw/server-platform';
import type { Product } from '../product';
import { closeGracefully, listen } from './ports';

/** Prometheus's `/metrics`, where METRICS_PORT is set. No brand's port ever answers it. */
export async function serveMetrics(product: Product) {
  const { config, log } = product.platform;
  if (!config.METRICS_PORT) return undefined;
  const { createMeasures } = await import('./measures');
  const { registry, timeRequests } = createMeasures(product);

  const answer: RequestListener = ({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      (error: unknown) => {
        log.error({ err: error }, 'the metrics cannot be read');
        response.writeHead(503).end();
      },
    );
  };

  const { METRICS_HOST: host, METRICS_PORT: port } = config;
  const server = await listen(host, port, answer).catch((error: Error) => {
    throw new OperatorError(
      `Metrics cannot be served (${messageOf(error.cause)}): give each process a METRICS_PORT of its own, and check METRICS_HOST.`,
    );
  });
  return { timeRequests, close: () => closeGracefully(server) };
}
