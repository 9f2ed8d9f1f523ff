import { parentPort } from 'node:worker_threads';
import { openProduct } from './product';
import { keepCacheSmall } from './serving/small-cache';

const stop = new AbortController();
parentPort?.once('message', () => stop.abort());

const { platform } = await openProduct({ env: process.env });
await keepCacheSmall(platform);
await platform.jobs.work(stop.signal);
await platform.close();
