import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Platform } from '@tw/server-platform';

const restartDelayMs = 3000;
export const jobGraceMs = 15_000;

/** Runs the jobs off the request thread, and starts again after a crash. */
export function startJobWorker(entry: URL, log: Platform['log']) {
  let worker: Worker | undefined;
  let stopping = false;

  async function supervise() {
    while (!stopping) {
      const started = (worker = new Worker(entry));
      started.on('error', (error) => log.error({ err: error }, 'the job worker crashed'));
      await new Promise((resolve) => started.once('exit', resolve));
      if (!stopping) await sleep(restartDelayMs);
    }
  }
  const ended = supervise();

  return {
    /** A job that is cut off keeps its row, and runs again at the next start. */
    async stop() {
      stopping = true;
      worker?.postMessage('stop');
      const cutOff = setTimeout(() => void worker?.terminate(), jobGraceMs);
      await ended;
      clearTimeout(cutOff);
    },
  };
}
