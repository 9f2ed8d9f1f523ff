import { readdirSync, statSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { sum } from '@tw/vocabulary';
import type { Bench, EngineResults, ImportedPart } from './bench';
import { geometricMean, p50, p95, rounded, type Table } from '../figures';

const engineNames = ['embedded', 'opensearch', 'scan'] as const;

/** In Markdown, as docs/performance.md has it. */
function print(title: string, table: Table = {}) {
  const columns = [...new Set(Object.values(table).flatMap(Object.keys))];
  if (columns.length === 0) return;
  const lines = [
    [title, ...columns],
    [title, ...columns].map(() => '---'),
    ...Object.entries(table).map(([name, row]) => [name, ...columns.map((at) => row[at] ?? '')]),
  ];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

function importFigures(parts: ImportedPart[]) {
  const total = (figure: keyof ImportedPart) => sum(parts.map((part) => part[figure]));
  return {
    'notices a second': Math.round(total('added') / total('seconds')),
    'ms a notice': rounded((1000 * total('seconds')) / total('added')),
    'CPU ms a notice': rounded((1000 * total('cpuSeconds')) / total('added')),
    seconds: Math.round(total('seconds')),
    'CPU seconds': Math.round(total('cpuSeconds')),
    'peak MB': Math.max(...parts.map(({ peakMb }) => peakMb)),
  };
}

/** The first tenth of the parts against the last. */
function importTable(parts: ImportedPart[]): Table {
  const tenth = Math.max(1, Math.floor(parts.length / 10));
  return {
    [`up to ${parts[tenth - 1]?.upTo}`]: importFigures(parts.slice(0, tenth)),
    [`from ${parts.at(-tenth - 1)?.upTo ?? 0}`]: importFigures(parts.slice(-tenth)),
    all: importFigures(parts),
  };
}

/** A figure of no measurements is left blank. */
const shown = (figure: number | undefined) => (Number.isFinite(figure) ? Number(figure) : '');

function engineFigures({ queries, memoryMb, startUpMs }: EngineResults) {
  const each = Object.values(queries);
  return {
    queries: each.length,
    'first ask, ms': shown(geometricMean(each.map(({ firstMs }) => p50(firstMs)))),
    'again, ms': shown(geometricMean(each.map(({ againMs }) => p50(againMs)))),
    'slowest p95, first ask': shown(Math.max(...each.map(({ firstMs }) => p95(firstMs)))),
    'slowest p95, again': shown(Math.max(...each.map(({ againMs }) => p95(againMs)))),
    'memory, MB': shown(memoryMb),
    'start to first result, ms': shown(p50(startUpMs)),
  };
}

function megabytesOf(folder: string, prefix: string) {
  const names = readdirSync(folder).filter((name) => name.startsWith(prefix));
  return Math.round(sum(names.map((name) => statSync(join(folder, name)).size)) / 1e6);
}

async function describeCorpus({ withProduct, installation, results }: Bench) {
  const [notices, projects, organisations] = await withProduct(({ platform }) =>
    Promise.all(
      (['notices', 'projects', 'organisations'] as const).map(async (table) => {
        const counted = platform
          .tables<Record<string, object>>()
          .selectFrom(table)
          .select(({ fn }) => fn.countAll().as('rows'));
        return (await counted.executeTakeFirstOrThrow()).rows;
      }),
    ),
  );
  const { DATA_DIR } = installation.env;
  const indexMb = megabytesOf(DATA_DIR, 'notice-index');
  return [
    `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}.`,
    `${notices} notices from ${results.files.map((file) => basename(file)).join(', ') || 'the demo generator'}: ${projects} projects, ${organisations} organisations.`,
    `The records take ${megabytesOf(DATA_DIR, '') - indexMb} MB, and the embedded index ${indexMb} MB.`,
    ...(results.opensearchDiskMb ? [`OpenSearch takes ${results.opensearchDiskMb} MB.`] : []),
  ].join('\n');
}

/** Prints whatever has been measured, and returns the queries on whose totals the engines differ. */
export async function report(bench: Bench) {
  const { results } = bench;
  const engines = engineNames.flatMap((name) => (results[name] ? { name, ...results[name] } : []));
  const byQuery: Table = {};
  const differing = new Set<string>();
  for (const { name: engine, queries } of engines) {
    for (const [name, { total, firstMs, againMs }] of Object.entries(queries)) {
      const row = (byQuery[name] ??= { total });
      row[`${engine}: first p50 / p95 / again`] = [
        p50(firstMs),
        firstMs.length > 1 ? p95(firstMs) : NaN,
        p50(againMs),
      ]
        .filter(Number.isFinite)
        .join(' / ');
      if (row['total'] !== total) differing.add(`${name} (${engine}: ${total})`);
    }
  }

  console.log(await describeCorpus(bench));
  print('Import', importTable(results.parts));
  print('Query, ms', byQuery);
  print(
    'Engine',
    Object.fromEntries(engines.map((engine) => [engine.name, engineFigures(engine)])),
  );
  print('Page', results.pages);
  print('Load', results.load);
  print(
    'Spent',
    Object.fromEntries(
      Object.entries(results.spent).map(([name, seconds]) => [name, { seconds: rounded(seconds) }]),
    ),
  );
  if (engines.length > 1)
    console.log(`\nTotals that differ: ${[...differing].join(', ') || 'none'}.`);
  return differing;
}
