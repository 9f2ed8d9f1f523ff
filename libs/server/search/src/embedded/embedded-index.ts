import type { NoticeIndex, Write } from '../notice-index/notice-index';
import { readsOver } from '../notice-index/reads';
import { openEngine, type Engine } from './engine';
import { discardIndexFile, isDamage } from './index-file';

export type Operation = Exclude<keyof Engine, 'close' | 'isCurrent'>;

/** A call of the engine, in a form that can be posted to a thread. */
export interface EngineCall<Name extends Operation = Operation> {
  operation: Name;
  args: Parameters<Engine[Name]>;
}

export type RunEngine = <Name extends Operation>(
  call: EngineCall<Name>,
) => Promise<ReturnType<Engine[Name]>>;

export function indexOver(run: RunEngine, close: () => Promise<void>): NoticeIndex {
  const write: Write = (...args) => run({ operation: 'write', args });
  return {
    engine: 'The embedded index',
    ...readsOver((...args) => run({ operation: 'search', args })),
    ids: (...args) => run({ operation: 'ids', args }),
    newestId: () => run({ operation: 'newestId', args: [] }),
    takeVersion: () => run({ operation: 'takeVersion', args: [] }),
    write,
    // In place: a notice that has not changed costs little, and no second copy needs room.
    rebuild: (fill) => fill(write),
    prune: (...args) => run({ operation: 'prune', args }),
    wipe: () => run({ operation: 'wipe', args: [] }),
    seal: () => run({ operation: 'seal', args: [] }),
    size: () => run({ operation: 'size', args: [] }),
    close,
  };
}

/** Runs calls on the calling thread, each on the file that is in the data folder at that moment. */
export function createEngineRunner(dataDir: string) {
  let engine: Engine | undefined;

  function close() {
    engine?.close();
    engine = undefined;
  }

  function runOnCurrent<Name extends Operation>({ operation, args }: EngineCall<Name>) {
    if (!engine?.isCurrent()) close();
    engine ??= openEngine(dataDir);
    return Reflect.apply(engine[operation], engine, args) as ReturnType<Engine[Name]>;
  }

  const run: RunEngine = async (call) => {
    try {
      return runOnCurrent(call);
    } catch (error) {
      if (!isDamage(error)) throw error;
      // The new file has no seal, so it is rebuilt before anyone is answered from it.
      close();
      discardIndexFile(dataDir);
      return runOnCurrent(call);
    }
  };
  return { run, close: async () => close() };
}

/** The index in the data folder, on the calling thread: for commands, workers and tests. */
export function openEmbeddedIndex(dataDir: string): NoticeIndex {
  const { run, close } = createEngineRunner(dataDir);
  return indexOver(run, close);
}
