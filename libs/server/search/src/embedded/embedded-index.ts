import type { NoticeIndex } from '../notice-index/notice-index';
import { openEngine, type Engine } from './engine';

export type Operation = Exclude<keyof Engine, 'close'>;

/** A call of the engine, in a form that can be posted to a thread. */
export interface EngineCall<Name extends Operation = Operation> {
  operation: Name;
  args: Parameters<Engine[Name]>;
}

export type RunEngine = <Name extends Operation>(
  call: EngineCall<Name>,
) => Promise<ReturnType<Engine[Name]>>;

const scanBatch = 1000;

export function indexOver(run: RunEngine, close: () => Promise<void>): NoticeIndex {
  return {
    search: (...args) => run({ operation: 'search', args }),
    aggregate: (...args) => run({ operation: 'aggregate', args }),
    async *scan(selection, sort) {
      const { ids } = await run({
        operation: 'search',
        args: [selection, { sort, limit: Infinity }],
      });
      for (let at = 0; at < ids.length; at += scanBatch) yield ids.slice(at, at + scanBatch);
    },
    takeVersion: () => run({ operation: 'takeVersion', args: [] }),
    write: (...args) => run({ operation: 'write', args }),
    prune: (...args) => run({ operation: 'prune', args }),
    size: () => run({ operation: 'size', args: [] }),
    close,
  };
}

/** Runs calls on the calling thread. The file is opened by the first of them. */
export function createEngineRunner(dataDir: string) {
  let engine: Engine | undefined;
  const run: RunEngine = async ({ operation, args }) => {
    engine ??= openEngine(dataDir);
    return Reflect.apply(engine[operation], engine, args) as ReturnType<Engine[typeof operation]>;
  };
  const close = async () => {
    engine?.close();
    engine = undefined;
  };
  return { run, close };
}

/** The index in the data folder, on the calling thread: for commands, workers and tests. */
export function openEmbeddedIndex(dataDir: string): NoticeIndex {
  const { run, close } = createEngineRunner(dataDir);
  return indexOver(run, close);
}
