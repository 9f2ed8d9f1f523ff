import type { Importer, ImportInput, ImportReport, ReadOptions } from '@tw/server-intake';
import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import { z } from 'zod';
import type { Calendar } from '../passes/calendar';
import type { SourceProblem } from '../problems';
import type { Collector } from '../readers/collector';
import type { PoliteClient } from '../readers/polite-client';
import type { RunOutcome } from './run-outcome';

/** What any work on a source needs. `wait` rejects once the work is asked to stop. */
export interface Visit {
  now(): number;
  wait(ms: number): Promise<void>;
  signal?: AbortSignal;
  /** The parts of the server's own network that a `publicOnly` source may reach all the same. */
  allowedNetworks: string[];
}

export interface Run extends Visit {
  name: string;
  platform: Platform;
  importer: Importer;
  storedPages: Notices['storedPages'];
  calendar: Calendar;
  /** The last run ended in a fault. */
  wasStopped: boolean;
  /** When another source last read the same host. */
  hostReadAt: number;
  /** Where the last run stopped, in the kind's own form. */
  cursor: string | null;
  saveCursor(cursor: string): Promise<unknown>;
  /** Adds an import's report to the run's totals. */
  count(report: ImportReport): ImportReport;
}

/** All that differs between kinds of source. The table of them is in `source-kinds.ts`. */
export interface SourceKind<Settings> {
  /** Each group has a job of its own, so that a slow site never holds up a dropped file. */
  group: 'folders' | 'sites';
  /** The reader of a kind that has lists. Staff may write the rules of such a kind, and of no other. */
  reader?(settings: Settings, client: PoliteClient): Collector;
  /** The path or the address, as staff see it. */
  place(settings: Settings): string;
  /** The host that members see the source under, if it has one. */
  host(settings: Settings): string | null;
  /** Checks what a schema cannot, and gives the settings to store. */
  prepare(settings: Settings): Promise<Settings>;
  /** What the source lists now, and the inputs of its first few notices. Nothing is changed. */
  sample(
    settings: Settings,
    visit: Visit,
  ): Promise<{
    listed: string[];
    inputs: ImportInput[];
    options?: ReadOptions;
    faults?: SourceProblem[];
  }>;
  collect(settings: Settings, run: Run): Promise<RunOutcome>;
}

export const sampledNotices = 3;

/** The settings that every source has. */
export const schedule = (minutes: number, quietHours = 72) => ({
  /** The name that members see. */
  label: z.string().trim().min(1).max(50),
  everyMinutes: z.number().int().min(1).max(10_080).default(minutes),
  /** Staff are told after this long with no new notice. Three days outlast a weekend. */
  quietHours: z.number().int().min(1).max(8760).default(quietHours),
});
