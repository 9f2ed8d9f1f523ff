import { Client } from '@opensearch-project/opensearch';
import { searchNotices } from '@tw/contract';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '@tw/vocabulary';
import type { Bench, EngineResults } from './bench';
import { timed, usageOf } from '../figures';
import { addMembers } from './members';
import { otherQuery, queryMix, type BenchQuery } from './queries';

const repeats = 3;
const warmUp = { server: 30, opensearch: 600 };

interface Engine {
  name: 'embedded' | 'opensearch';
  settings?: Record<string, string>;
  /** Searches that are asked once, before the first round. */
  warmUps?: number;
  emptyCaches?(): Promise<unknown>;
  /** The peak memory of its processes beside the server. */
  otherMb?(): number;
}

/** Each round starts the server anew, warms it with other words, and then asks the mix. */
async function askMix(bench: Bench, engine: Engine) {
  const { results, options, installation } = bench;
  const { snapshot, endsAt } = results;
  const [member] = await addMembers(bench, 1);
  const search = (query: BenchQuery) => timed(() => member(searchNotices, { ...query, snapshot }));
  const measured: EngineResults = { queries: {}, startUpMs: [] };
  results[engine.name] = measured;

  for (let round = 0; round < options.rounds; round++) {
    const { result: server, ms } = await timed(() =>
      installation.start(['serve', '--no-jobs'], engine.settings),
    );
    measured.startUpMs.push(ms + (await search({})).ms);
    const warmUps = warmUp.server + (round === 0 ? (engine.warmUps ?? 0) : 0);
    for (let serial = 0; serial < warmUps; serial++) await search(otherQuery(serial));
    await engine.emptyCaches?.();

    for (const [name, query] of Object.entries(queryMix(endsAt))) {
      const { result, ms: firstMs } = await search(query);
      const times = (measured.queries[name] ??= { total: result.total, firstMs: [], againMs: [] });
      times.firstMs.push(firstMs);
      for (let again = 0; again < repeats; again++) times.againMs.push((await search(query)).ms);
    }
    const memoryMb = (usageOf(server.pid)?.peakMb ?? NaN) + (engine.otherMb?.() ?? 0);
    measured.memoryMb = Math.max(measured.memoryMb ?? 0, memoryMb);
    bench.save();
    await server.stop();
  }
}

export const embeddedStage = (bench: Bench) => askMix(bench, { name: 'embedded' });

/** Its memory is the server's and that of every node, which must run on this machine. */
export async function opensearchStage(bench: Bench) {
  const { results, options, installation } = bench;
  const { opensearchUrl: node = '' } = options;
  const index = `bench-${results.endsAt}`;
  const settings = { OPENSEARCH_URL: node, OPENSEARCH_INDEX: index };
  const client = new Client({ node });
  const stats = async () => (await client.indices.stats({ index })).body._all.primaries;

  // The alias appears only when a reindex has ended.
  if (!(await client.indices.existsAlias({ name: index })).body) {
    await bench.step('loading OpenSearch', async () => {
      const { exitCode, stderr } = await installation.run(['reindex'], settings);
      if (exitCode !== 0) throw new Error(stderr);
      while ((await stats())?.merges?.current) await sleep(1000);
    });
  }

  results.opensearchDiskMb = Math.round(((await stats())?.store?.size_in_bytes ?? NaN) / 1e6);
  const { nodes } = (await client.nodes.info({ metric: ['process'] })).body;
  await askMix(bench, {
    name: 'opensearch',
    settings,
    warmUps: warmUp.opensearch,
    emptyCaches: () => client.indices.clearCache({ index, query: true, request: true }),
    otherMb: () =>
      sum(Object.values(nodes).map(({ process }) => usageOf(process?.id)?.peakMb ?? NaN)),
  });
  await client.close();
}
