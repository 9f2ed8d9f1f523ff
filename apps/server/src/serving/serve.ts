import { isDeepStrictEqual } from 'node:util';
import { pageUrl } from '@tw/contract';
import { readConfig } from '@tw/server-platform';
import { openThreadedIndex } from '@tw/server-search';
import { printLine } from '../cli/output';
import { openProduct, type Product } from '../product';
import { brandsOf, findShells } from '../shells';
import { tuneSqlite } from '../tune-sqlite';
import { holdPorts } from './front-door';
import { startJobWorker } from './job-worker';
import { serveMetrics } from './metrics';
import { stopSignal } from './stop-signal';

const entry = (name: string) => new URL(`${name}.mjs`, import.meta.url);

type Door = Awaited<ReturnType<typeof holdPorts>>;

export interface ServeOptions {
  /** False leaves the jobs to `worker` processes. */
  jobs: boolean;
}

async function answerUntilStopped(product: Product, door: Door, { jobs }: ServeOptions) {
  const { platform } = product;
  const brands = await Promise.all(platform.brands.ids.map(platform.brands.get));
  const lines: string[] = [];
  for (const brand of brands) {
    lines.push(`${brand.name}${platform.demo ? ' (demo)' : ''}: ${pageUrl(brand, '/')}`);
    lines.push(...(await platform.greetings(brand)));
  }

  const stopped = stopSignal();
  const metrics = await serveMetrics(product);
  try {
    await door.open(product, brands, metrics?.timeRequests);
    const worker = jobs ? startJobWorker(entry('job-thread'), platform.log) : undefined;
    await printLine(lines.join('\n'));
    const preloaded = product.insight
      .preload()
      .catch((error) => platform.log.warn({ err: error }, 'analysis could not be preloaded'));

    await stopped;
    platform.log.info('stopping');
    await Promise.all([door.close(), worker?.stop(), preloaded]);
  } finally {
    await metrics?.close();
  }
}

interface Preparation {
  /** Refuses the store, or marks it as real or as a demo. */
  claim(product: Product): Promise<void>;
  fill?(product: Product): Promise<void>;
}

/** Takes the ports, prepares the store, and serves every brand until a signal. */
export async function serve(options: ServeOptions, { claim, fill }: Preparation) {
  const { env } = process;
  const { HOST, PORT } = readConfig(env);
  const door = await holdPorts(
    HOST,
    (await brandsOf(await findShells(env))).map(({ portOffset }) => PORT + portOffset),
  );
  const open = () =>
    openProduct({
      env,
      openIndex: (dataDir) => openThreadedIndex(dataDir, entry('search-thread')),
    });
  let product: Product | undefined;
  try {
    product = await open();
    const { demoMark } = product.platform;
    const markBefore = await demoMark.read();
    await claim(product);
    // The mark, and the clock that it sets, hold from the next opening.
    if (!isDeepStrictEqual(await demoMark.read(), markBefore)) {
      await product.platform.close();
      product = await open();
    }
    await fill?.(product);
    await tuneSqlite(product.platform, 'requests');
    await answerUntilStopped(product, door, options);
  } finally {
    await door.close();
    await product?.platform.close();
  }
}
