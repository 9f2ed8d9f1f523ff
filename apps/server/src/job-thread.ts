import { parentPort } from 'node:worker_threads';
import { openProduct } from './product';
import { tuneSqlite } from './tune-sqlite';

const stop = new AbortController();
parentPort?.once('message', () => stop.abort());

const { platform } = await openProduct({ env: process.env });
await tuneSqlite(platform, 'jobs');
await platform.jobs.work(stop.signal);
await platform.close();
