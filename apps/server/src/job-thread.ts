import { parentPort } from 'node:worker_threads';
import { openProduct } from './product';

const stop = new AbortController();
parentPort?.once('message', () => stop.abort());

const { platform } = await openProduct({ env: process.env });
await platform.jobs.work(stop.signal);
await platform.close();
