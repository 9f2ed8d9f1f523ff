import { rowsInput } from '@tw/server-intake';
import { z } from 'zod';
import type { SourceProblem } from '../problems';
import { type Collector, CollectorStop } from '../readers/collector';
import { createPoliteClient, type PoliteClient } from '../readers/polite-client';
import type { Tables } from '../collectors.migrations';
import { collectLists, type Cursor, firstCursor } from '../passes/collect-lists';
import { createLinksRepository } from '../passes/links.repository';
import { createListsRepository } from '../passes/lists.repository';
import { rejectionIn } from './run-outcome';
import { sampledNotices, schedule, type SourceKind, type Visit } from './source-kind';

const sampledLists = 10;

/** The settings that every site has, beside its reader's own. */
export const visiting = (everyMinutes: number) => ({
  ...schedule(everyMinutes),
  delaySeconds: z.number().min(1).max(600).default(3),
  /** An address or a page of the operator's, sent in the user agent. */
  contact: z
    .string()
    .regex(/^[ -~]{1,100}$/, 'takes up to 100 ASCII characters')
    .optional(),
  /** The most open calls that one run fetches again. */
  rechecks: z.number().int().min(0).max(5000).default(100),
  /** Set on whatever staff enter in the browser: no request may reach the server's own network. */
  publicOnly: z.boolean().optional(),
});

type Visited = z.output<z.ZodObject<ReturnType<typeof visiting>>> & { address: string };

/** Makes a kind of source out of a reader of lists. */
export function collectedSite<Schema extends z.ZodType<Visited>>(
  schema: Schema,
  createCollector: (settings: z.output<Schema>, client: PoliteClient) => Collector,
  check?: (settings: z.output<Schema>) => Promise<void>,
): SourceKind<z.output<Schema>> & { schema: Schema } {
  function collectorFor(settings: z.output<Schema>, visit: Visit) {
    const { delaySeconds, contact, publicOnly } = settings;
    const client = createPoliteClient({
      ...visit,
      delayMs: delaySeconds * 1000,
      contact,
      allowedNetworks: publicOnly ? visit.allowedNetworks : undefined,
    });
    return createCollector(settings, client);
  }

  return {
    schema,
    group: 'sites',
    reader: createCollector,
    place: ({ address }) => address,
    host: ({ address }) => new URL(address).hostname,

    async prepare(settings) {
      await check?.(settings);
      return settings;
    },

    async sample(settings, visit) {
      const collector = collectorFor(settings, visit);
      const lists = collector.lists({ startedAt: visit.now(), previousStartedAt: null });
      for (const list of lists.slice(0, sampledLists)) {
        const { links } = await list.page(1);
        if (links.length === 0) continue;
        const rows = [];
        const faults: SourceProblem[] = [];
        for (const link of links.slice(0, sampledNotices))
          rows.push(
            await collector.notice(link).catch((error: unknown) => {
              const isOfThisPage =
                error instanceof CollectorStop &&
                (error.cause === 'layout' || error.problem.code === 'pageGone');
              if (!isOfThisPage) throw error;
              faults.push(error.problem);
              return link;
            }),
          );
        const listed = links.map(({ title }) => title);
        return { listed, inputs: [rowsInput(list.name, rows)], faults };
      }
      return { listed: [], inputs: [] };
    },

    async collect(settings, run) {
      const { name, cursor, importer, count } = run;
      const db = run.platform.tables<Tables>();
      const pauseMs = run.hostReadAt + settings.delaySeconds * 1000 - run.now();
      if (pauseMs > 0) await run.wait(pauseMs);
      let batchId: number | null = null;
      const resumed = cursor === null ? firstCursor : (JSON.parse(cursor) as Cursor);
      return collectLists(resumed, run.wasStopped, {
        ...run,
        settings,
        collector: collectorFor(settings, run),
        links: createLinksRepository(db, name),
        lists: createListsRepository(db, name),
        save: (moved) => run.saveCursor(JSON.stringify(moved)),
        async store(row) {
          const input = rowsInput(String(row.url), [row]);
          const report = count(
            await importer([input], { as: 'notice', label: name, origin: 'collector', batchId }),
          );
          batchId = report.batchId;
          return rejectionIn(input.name, report);
        },
      });
    },
  };
}
