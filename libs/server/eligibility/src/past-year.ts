import type { listOpenings, Openings } from '@tw/contract-bid-desk';
import { inTurns, type Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { dayMs, judgedKinds, noticeQuery, shanghaiDay } from '@tw/vocabulary';
import type { z } from 'zod';
import { openingsAmong, tallyOf, type PastCall } from './openings';

const most = { examined: 50_000, openings: 30, examples: 3 };

/** "What would one more qualification open?", over the notices that the member's level reaches. */
export function createPastYear({ platform, notices, search }: UpToSearch) {
  async function examplesOf(calls: PastCall[], viewer: Viewer) {
    const largest = calls.toSorted(
      (a, b) => (b.budgetFen ?? 0) - (a.budgetFen ?? 0) || b.id - a.id,
    );
    const shown = await notices.summaries(
      largest.slice(0, most.examples).map(({ id }) => id),
      viewer,
    );
    return shown.map(({ id, title, amountFen }) => ({ id, title, budgetFen: amountFen }));
  }

  return async function pastYear(
    viewer: Viewer,
    { regions, by }: z.output<typeof listOpenings.input>,
  ): Promise<Openings> {
    const now = platform.clock.now();
    const from = shanghaiDay(now - 365 * dayMs);
    const query = noticeQuery.parse({ kinds: judgedKinds, regions, publishedFrom: from });
    const selection = await search.restrict(query, viewer);
    const { total, ids } = await search.find(selection, { sort: 'date', limit: most.examined });
    const calls = await inTurns(ids, notices.demands);

    const holdings = await notices.holdingsOf(viewer);
    const { eligible, openings } = openingsAmong(calls, holdings, now);
    const ranked = openings
      .map((opening) => ({ ...opening, ...tallyOf(opening.calls) }))
      .sort((a, b) => b[by] - a[by] || b.notices - a.notices || b.budgetFen - a.budgetFen);
    return {
      from,
      total,
      examined: ids.length,
      judged: calls.length,
      eligible: tallyOf(eligible),
      holdings: holdings.held.map((held) => ({
        ...held,
        lapsed: held.expiresOn !== null && held.expiresOn < shanghaiDay(now),
      })),
      items: await Promise.all(
        ranked.slice(0, most.openings).map(async ({ calls: opened, ...opening }) => ({
          ...opening,
          held: holdings.held.find(({ name }) => name === opening.name) ?? null,
          examples: await examplesOf(opened, viewer),
        })),
      ),
    };
  };
}
