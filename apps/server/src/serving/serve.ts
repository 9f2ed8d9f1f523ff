import { once } from 'node:events';
import { readConfig } from '@tw/server-platform';
import { openThreadedIndex } from '@tw/server-search';
import { printLine } from '../cli/output';
import { openProduct, type Product } from '../product';
import { findShells } from '../shells';
import { holdPorts } from './front-door';
import { startJobWorker } from './job-worker';

const entry = (name: string) => new URL(`${name}.mjs`, import.meta.url);

const stopSignal = () => Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));

type Door = Awaited<ReturnType<typeof holdPorts>>;

async function answerUntilStopped(product: Product, door: Door) {
  const { platform } = product;
  const brands = await Promise.all(platform.brands.ids.map(platform.brands.get));
  const stopped = stopSignal();
  await door.open(product, brands);
  const worker = startJobWorker(entry('job-thread'), platform.log);
  for (const { name, origin } of brands)
    await printLine(`${name}${platform.demo ? ' (demo)' : ''}: ${origin}/admin/`);

  await stopped;
  platform.log.info('stopping');
  await Promise.all([door.close(), worker.stop()]);
}

/** Takes the ports, lets `prepareStore` refuse or fill the store, and serves every brand until a signal. */
export async function serve(prepareStore: () => Promise<void>) {
  const { env } = process;
  const { HOST, PORT } = readConfig(env);
  const door = await holdPorts(
    HOST,
    (await findShells(env)).map(({ brand }) => PORT + brand.portOffset),
  );
  try {
    await prepareStore();
    const product = await openProduct({
      env,
      openIndex: (dataDir) => openThreadedIndex(dataDir, entry('search-thread')),
    });
    await answerUntilStopped(product, door).finally(product.platform.close);
  } finally {
    await door.close();
  }
}
