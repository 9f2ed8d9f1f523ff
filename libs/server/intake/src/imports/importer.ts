import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { FirmRecord, NoticeRecord, Notices, ReadElsewhere } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { ColumnChoices } from '../columns/column-plan';
import { rememberedMappings } from '../columns/remembered-mappings';
import type { Importable } from '../rows/row-record';
import { type ImportReport, noNotes } from './import-report';
import { inAdvance } from './in-advance';
import type { ImportInput, ReadOptions } from './inputs';
import { createOfferJoiner } from './joined-offers';
import { readInput } from './read-input';

/** What is held at once. The store commits it in shorter slices. */
const group = { rows: 500, chars: 2_000_000 };

interface ImportOptions extends ReadOptions {
  /** Reports what would change, and writes nothing. */
  dryRun?: boolean;
  /** Names the batch; by default the inputs' names do. */
  label?: string;
  origin?: string;
  /** Adds to this batch in place of a new one. */
  batchId?: number | null;
  /** Stops the import between groups of rows. What is stored by then stays. */
  signal?: AbortSignal;
  /** A thread that reads the next groups while one is stored. */
  readElsewhere?: ReadElsewhere;
  onProgress?(soFar: ImportReport): unknown;
}

async function* inGroups(rows: AsyncIterable<Importable>) {
  let held = { records: [] as NoticeRecord[], firms: [] as FirmRecord[], rows: 0, chars: 0 };
  for await (const row of rows) {
    if ('firm' in row) {
      held.firms.push(row.firm);
    } else {
      held.records.push(row.record);
      held.chars += (row.record.html ?? row.record.text ?? '').length;
    }
    if (++held.rows < group.rows && held.chars < group.chars) continue;
    yield held;
    held = { records: [], firms: [], rows: 0, chars: 0 };
  }
  if (held.rows > 0) yield held;
}

function labelOf(inputs: ImportInput[]) {
  const names = inputs.slice(0, 3).map(({ name }) => basename(name));
  const more = inputs.length - names.length;
  return names.join(', ') + (more > 0 ? ` (+${more})` : '');
}

async function keyOf(inputs: ImportInput[]) {
  const versions = await Promise.all(inputs.map(async (input) => input.version?.()));
  if (versions.includes(undefined)) return undefined;
  return createHash('sha256').update(versions.join('\n')).digest('hex');
}

export function createImporter({
  platform,
  notices,
  search,
}: {
  platform: Platform;
  notices: Notices;
  search: Search;
}) {
  const mappings = rememberedMappings(platform);

  /** The notices are searchable when it returns. A row that is known changes nothing, so it is safe to repeat. */
  return async function importInputs(
    inputs: ImportInput[],
    options: ImportOptions = {},
  ): Promise<ImportReport> {
    const report: ImportReport = {
      read: 0,
      added: 0,
      updated: 0,
      unchanged: 0,
      ...noNotes(),
      batchId: options.batchId ?? null,
    };
    const tally = () =>
      (report.read = report.added + report.updated + report.unchanged + report.rejected.length);
    const rehearsal = options.dryRun ? notices.dryRun() : null;

    const joinOffers = createOfferJoiner();
    const mapped = new Map<string, ColumnChoices>();
    const ofFiles: ReadOptions = {
      ...options,
      remembered: await mappings.load(),
      onMapping: (header, choices) => mapped.set(header, choices),
    };

    async function receive(rows: { records: NoticeRecord[]; firms: FirmRecord[] }) {
      const records = joinOffers(rows.records);
      const incoming = rehearsal ? [] : await notices.receive(records, options.readElsewhere);
      return { ...rows, records, incoming };
    }

    async function store({ records, firms, incoming }: Awaited<ReturnType<typeof receive>>) {
      if (rehearsal)
        return [...(await rehearsal.store(records)), ...(await rehearsal.storeFirms(firms))];
      report.batchId ??= await notices.batches.open({
        label: options.label ?? labelOf(inputs),
        origin: options.origin ?? 'file',
        inputsKey: await keyOf(inputs),
      });
      return [
        ...(await notices.storeIncoming(report.batchId, incoming)),
        ...(await notices.storeFirms(report.batchId, firms)),
      ];
    }

    // The index keeps pace beside the store, so that early notices can be found, and on another core if it has one.
    let indexing: Promise<unknown> = Promise.resolve();
    try {
      for (const input of inputs) {
        const reading = input.version ? ofFiles : options;
        const groups = inGroups(readInput(input, reading, platform.clock.now(), report));
        for await (const rows of inAdvance(groups, receive, options.readElsewhere ? 3 : 0)) {
          options.signal?.throwIfAborted();
          for (const outcome of await store(rows)) report[outcome] += 1;
          // Whatever fails here is still waiting, and the last step reports it.
          if (!rehearsal) indexing = indexing.then(search.indexWaiting).catch(() => undefined);
          tally();
          await options.onProgress?.(report);
        }
      }
    } finally {
      await indexing;
    }
    tally();
    if (mapped.size > 0 && !rehearsal) await mappings.save(mapped);
    if (report.batchId !== null) {
      await search.catchUp();
      await notices.batches.finish(report.batchId);
    }
    return report;
  };
}

export type Importer = ReturnType<typeof createImporter>;
