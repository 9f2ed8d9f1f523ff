import { printLine } from '../cli/output';
import { openProduct } from '../product';
import { jobGraceMs } from './job-worker';
import { serveMetrics } from './metrics';
import { stopSignal } from './stop-signal';

/** Runs the jobs on this process's own thread until a signal. */
export async function work() {
  const product = await openProduct({ env: process.env });
  const { platform } = product;
  try {
    const metrics = await serveMetrics(product);
    const stop = new AbortController();
    void stopSignal().then(() => {
      platform.log.info('stopping');
      stop.abort();
      // A job that is cut off keeps its row, and another worker takes it.
      setTimeout(() => process.exit(0), jobGraceMs).unref();
    });
    await printLine('Running the jobs.');
    await platform.jobs.work(stop.signal).finally(metrics?.close);
  } finally {
    await platform.close();
  }
}
