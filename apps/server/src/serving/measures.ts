import { freeBytes } from '@tw/server-platform';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Product } from '../product';

type JobCount = Awaited<ReturnType<Product['platform']['jobs']['counts']>>[number];

/** Requests and the process are this process's own. The gauges are the store's, whoever is asked. */
export function createMeasures({ platform, notices, search }: Product) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const gauge = (name: string, help: string, read: () => Promise<number>) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  gauge('tender_notices', 'Notices in the store', () => notices.count());
  gauge('tender_index_whole', '1 while the search index is in step with the store', () =>
    search.isWhole().then(Number, () => 0),
  );
  gauge('tender_disk_free_bytes', 'Free space for DATA_DIR', () =>
    freeBytes(platform.config.DATA_DIR),
  );

  const jobGauge = (name: string, help: string, read: (count: JobCount) => number) =>
    new Gauge({
      name,
      help,
      registers,
      // Prometheus keeps `job` for itself.
      labelNames: ['name'],
      async collect() {
        const counts = await platform.jobs.counts();
        this.reset();
        for (const count of counts) this.set({ name: count.name }, read(count));
      },
    });
  jobGauge('tender_jobs_due', 'Jobs that are due or running', ({ due }) => due);
  jobGauge('tender_jobs_failed', 'Jobs that have given up', ({ failed }) => failed);
  jobGauge('tender_jobs_delay_seconds', 'How long the oldest job has been due', ({ dueSince }) =>
    dueSince === null ? 0 : (platform.clock.now() - dueSince) / 1000,
  );

  const requests = new Histogram({
    name: 'tender_request_duration_seconds',
    help: 'Time to answer a request',
    registers,
    labelNames: ['brand', 'method', 'route', 'status'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
  });

  /** A route's pattern is the label, so that callers can neither multiply the series nor show in them. */
  const timeRequests = (app: FastifyInstance, brand: string) =>
    void app.addHook(
      'onResponse',
      async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
        const route = routeOptions.url ?? 'unknown';
        requests.observe({ brand, method, route, status: statusCode }, elapsedTime / 1000);
      },
    );

  return { registry, timeRequests };
}

export type TimeRequests = ReturnType<typeof createMeasures>['timeRequests'];
