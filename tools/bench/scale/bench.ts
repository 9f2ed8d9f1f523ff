import type { SearchSnapshot } from '@tw/contract';
import { newInstallation } from '@tw/installation';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openProduct, type Product } from '../../../apps/server/src/product';
import { timed, type Table } from '../figures';

export interface Options {
  size: number;
  files: string[];
  folder: string;
  rounds: number;
  members: number;
  seconds: number;
  opensearchUrl?: string;
}

export interface ImportedPart {
  upTo: number;
  added: number;
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
}

interface QueryTimes {
  total: number;
  firstMs: number[];
  againMs: number[];
}

export interface EngineResults {
  queries: Record<string, QueryTimes>;
  memoryMb?: number;
  startUpMs: number[];
}

/** What a kept folder remembers, so that a stage can go on or run alone. */
interface Results {
  size: number;
  files: string[];
  endsAt: number;
  parts: ImportedPart[];
  /** Every engine is asked about the same notices, at the same time of day. */
  snapshot?: SearchSnapshot;
  /** How many notices past `size` the load stage has used up. */
  extra: number;
  /** The stages that have run to their end. Any other keeps what it had measured when it was cut off. */
  finished: string[];
  /** How long each stage and each preparation took, in seconds. */
  spent: Record<string, number>;
  embedded?: EngineResults;
  opensearch?: EngineResults;
  opensearchDiskMb?: number;
  scan?: EngineResults;
  pages?: Table;
  load?: Table;
}

export async function openBench(options: Options) {
  const { size, files, folder } = options;
  mkdirSync(folder, { recursive: true });
  const resultsFile = join(folder, 'results.json');
  const results: Results = existsSync(resultsFile)
    ? JSON.parse(readFileSync(resultsFile, 'utf8'))
    : { size, files, endsAt: Date.now(), parts: [], extra: 0, finished: [], spent: {} };
  const installation = await newInstallation({ DATA_DIR: join(folder, 'data'), LOG_LEVEL: 'warn' });

  function save() {
    writeFileSync(`${resultsFile}.new`, JSON.stringify(results));
    renameSync(`${resultsFile}.new`, resultsFile);
  }

  return {
    options,
    results,
    installation,
    save,

    /** Announces a piece of work, and adds its time to `spent`. */
    async step(name: string, work: () => Promise<unknown>) {
      console.error(`${name}…`);
      const { ms } = await timed(work);
      results.spent[name] = (results.spent[name] ?? 0) + ms / 1000;
      save();
    },

    /** Opens the store in this process, for preparations that are not timed. */
    async withProduct<Result>(work: (product: Product) => Promise<Result>) {
      const SHELLS_DIR = resolve('dist/apps');
      const product = await openProduct({ env: { ...installation.env, SHELLS_DIR } });
      return work(product).finally(product.platform.close);
    },
  };
}

export type Bench = Awaited<ReturnType<typeof openBench>>;
