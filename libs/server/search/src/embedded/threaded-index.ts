import { Piscina } from 'piscina';
import type { NoticeIndex } from '../notice-index/notice-index';
import {
  createEngineRunner,
  indexOver,
  type EngineCall,
  type Operation,
  type RunEngine,
} from './embedded-index';

interface Task {
  dataDir: string;
  call: EngineCall;
}

const writes: Operation[] = ['takeVersion', 'write', 'prune'];

/**
 * The index in the data folder, with one thread that reads and one that writes, so that neither a
 * slow search nor an import holds up requests. `entry` default-exports `createIndexThread()`.
 */
export function openThreadedIndex(dataDir: string, entry: URL): NoticeIndex {
  const pools: { reads?: Piscina; writes?: Piscina } = {};
  const run: RunEngine = (call) => {
    const side = writes.includes(call.operation) ? 'writes' : 'reads';
    pools[side] ??= new Piscina({ filename: entry.href, minThreads: 1, maxThreads: 1 });
    return pools[side].run({ dataDir, call } satisfies Task);
  };
  return indexOver(run, async () => {
    await Promise.all(Object.values(pools).map((pool) => pool.close()));
  });
}

export function createIndexThread(): (task: Task) => Promise<unknown> {
  let runner: ReturnType<typeof createEngineRunner> | undefined;
  return ({ dataDir, call }) => (runner ??= createEngineRunner(dataDir)).run(call);
}
