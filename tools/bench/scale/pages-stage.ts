import { getDataFreshness, searchNotices } from '@tw/contract';
import {
  analyseMarket,
  getMyMarketTrend,
  getOrganisation,
  listDeadlinesAhead,
  listOrganisationRelations,
  listOrganisations,
  listRivalWins,
} from '@tw/contract-insight';
import {
  createSubscription,
  listFollowedChanges,
  listTodaysMatches,
} from '@tw/contract-subscriptions';
import { dayMs, shanghaiDay, type NoticeQueryInput } from '@tw/vocabulary';
import type { Bench } from './bench';
import { p50, p95, timed, usageOf, type Table } from '../figures';
import { finishJobs } from './import-stage';
import { addMembers, type Member } from './members';
import { otherWords } from './queries';

const visits = 20;

type Visit = () => Promise<unknown>;

async function measure(each: Visit[]) {
  const times: number[] = [];
  const failures: unknown[] = [];
  for (const visit of each)
    times.push((await timed(() => visit().catch((error) => failures.push(error)))).ms);
  if (failures.length > 0) console.error(failures[0]);
  return {
    'p50, ms': p50(times),
    'p95, ms': p95(times),
    'slowest, ms': Math.round(Math.max(...times)),
    failed: failures.length,
  };
}

const dashboard = (member: Member) => () =>
  Promise.all([
    member(getDataFreshness, {}),
    member(listTodaysMatches, {}),
    member(listFollowedChanges, {}),
    member(listDeadlinesAhead, {}),
    member(listRivalWins, {}),
    member(getMyMarketTrend, {}),
    member(searchNotices, { size: 5, withFacets: false }),
  ]);

/** A page is timed until all the calls that it opens with have been answered. */
export async function pagesStage(bench: Bench) {
  const { installation, results } = bench;
  await finishJobs(bench);
  const [member, ...subscribers] = await addMembers(bench, 1 + visits);
  const { result: server, ms: startMs } = await timed(() => installation.serve());
  const firstSearch = await timed(() => member(searchNotices, {}));
  const table: Table = {
    'start to first result': { 'slowest, ms': Math.round(startMs + firstSearch.ms) },
  };
  results.pages = table;

  const firms = async (page: number) =>
    (await member(listOrganisations, { sort: 'wins', size: visits, page })).items;
  const profile =
    ({ id }: { id: number }) =>
    () =>
      Promise.all([member(getOrganisation, { id }), member(listOrganisationRelations, { id })]);
  const market = (query: NoticeQueryInput) => () => member(analyseMarket, { query });
  const publishedFrom = shanghaiDay(results.endsAt - 365 * dayMs);
  const trades = otherWords.slice(0, visits);

  const leaders = await firms(1);
  for (const [at, subscriber] of subscribers.entries()) {
    const rivals = leaders.slice(at, at + 1).map(({ name }) => ({ role: 'winner' as const, name }));
    await subscriber(createSubscription, {
      name: '业务',
      query: { anyWords: otherWords.slice(2 * at, 2 * at + 2) },
    });
    if (rivals.length > 0)
      await subscriber(createSubscription, { name: '对手', query: { parties: rivals } });
  }

  const pages: Record<string, Visit[]> = {
    'dashboard, each of another member': subscribers.map(dashboard),
    'enterprise directory': trades.map((_, at) => () => firms(at + 1)),
    'enterprise page, the 20 with most wins': leaders.map(profile),
    'enterprise page, ranks 181 to 200': (await firms(10)).map(profile),
    'market of a word, one year': trades.map((word) => market({ keywords: [word], publishedFrom })),
    'market of everything': trades.map(() => market({})),
  };
  for (const [name, each] of Object.entries(pages)) {
    table[name] = {
      ...(await measure(each)),
      'server peak, MB': usageOf(server.pid)?.peakMb ?? '',
    };
    bench.save();
  }
  await server.stop();
}
