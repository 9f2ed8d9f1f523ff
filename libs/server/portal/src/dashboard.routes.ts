import { getDataFreshness, type NoticeSummary } from '@tw/contract';
import {
  deadlineHorizonDays,
  getMyMarketTrend,
  listDeadlinesAhead,
  listRivalWins,
  trendWeeks,
} from '@tw/contract-insight';
import type { SubscriptionType } from '@tw/contract-subscriptions';
import { route, type Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';
import {
  addDays,
  dayMs,
  distinct,
  grouped,
  noticeQuery,
  shanghaiDay,
  sumOf,
  type NoticeQuery,
} from '@tw/vocabulary';

interface Dependencies extends UpToSearch {
  subscriptions: Subscriptions;
}

const shownOnCard = 5;
/** The index sorts by the close of bids, and documents can close weeks before, so many are read. */
const matchesRead = { inAll: 1000, leastOfEach: 20 };

const everything = noticeQuery.parse({});

export function dashboardRoutes({ platform, notices, search, subscriptions }: Dependencies) {
  const { clock } = platform;

  const activeOf = async (viewer: Viewer, wanted: SubscriptionType) =>
    (await subscriptions.activeOf(viewer)).filter(({ type }) => type === wanted);

  /** One row for each project. Where they do not all fit, starred ones are kept first. */
  async function deadlinesAhead(viewer: Viewer) {
    const ids = await notices.marks.starredIds(viewer.userId);
    const bidding = await activeOf(viewer, 'bidding');
    const limit = Math.max(matchesRead.leastOfEach, Math.floor(matchesRead.inAll / bidding.length));
    for (const { query } of bidding) {
      const open = await search.restrict({ ...query, status: 'open' }, viewer);
      ids.push(...(await search.find(open, { sort: 'deadline', limit })).ids);
    }
    const dueAt = ({ nextDeadline }: NoticeSummary) => nextDeadline?.at ?? Infinity;
    const soonest = (a: NoticeSummary, b: NoticeSummary) => dueAt(a) - dueAt(b);
    const due = (await notices.summaries(distinct(ids), viewer))
      .filter((one) => !one.muted && dueAt(one) <= clock.now() + deadlineHorizonDays * dayMs)
      .sort((a, b) => Number(b.starred) - Number(a.starred) || soonest(a, b));
    return [...grouped(due, ({ projectId }) => projectId).values()]
      .slice(0, shownOnCard)
      .map(([first]) => first)
      .sort(soonest);
  }

  async function rivalWins(viewer: Viewer) {
    const watched = (await activeOf(viewer, 'rival')).flatMap(({ query }) => query.parties);
    const names = distinct(watched.map(({ name }) => name));
    if (names.length === 0) return { rivals: 0, items: [] };
    const parties = names.map((name) => ({ role: 'winner' as const, name }));
    const won = await search.restrict({ ...everything, parties }, viewer);
    const { ids } = await search.find(won, { sort: 'date', limit: shownOnCard });
    return { rivals: names.length, items: await notices.summaries(ids, viewer) };
  }

  async function trend(viewer: Viewer, subscriptionId?: number) {
    const choices = await activeOf(viewer, 'bidding');
    const chosen = choices.find(({ id }) => id === subscriptionId) ?? choices[0] ?? null;
    // Counting only the calls that are still open would show a rise in any market.
    const query = { ...(chosen?.query ?? everything), status: undefined };
    const selection = await search.restrict(query, viewer);
    const count = (more: Partial<NoticeQuery>) =>
      search.count({ ...selection, query: { ...selection.query, ...more } });

    const today = shanghaiDay(clock.now());
    const firstDay = addDays(today, 1 - 7 * trendWeeks);
    const weeks = await Promise.all(
      Array.from({ length: trendWeeks }, async (_, week) => {
        const [from, to] = [addDays(firstDay, 7 * week), addDays(firstDay, 7 * week + 6)];
        return { from, to, notices: await count({ publishedFrom: from, publishedTo: to }) };
      }),
    );
    const total = sumOf(weeks, (week) => week.notices);
    const priced = await count({
      publishedFrom: firstDay,
      publishedTo: today,
      includeUnknownAmount: false,
    });
    const basis = { notices: total, withoutAmount: Math.max(0, total - priced) };
    return { choices, chosen, query, weeks, basis };
  }

  return [
    route(getDataFreshness, async () => (await notices.lookups.lastStored()) ?? { storedAt: null }),
    route(listDeadlinesAhead, ({ viewer }) => deadlinesAhead(viewer)),
    route(listRivalWins, ({ viewer }) => rivalWins(viewer)),
    route(getMyMarketTrend, ({ viewer, input }) => trend(viewer, input.subscriptionId)),
  ];
}
