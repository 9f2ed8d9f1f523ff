import { demandKey } from '@tw/matching';
import { toPrintedReading } from '@tw/notice-reader';
import { distinct, grouped, shanghaiIso, sumOf } from '@tw/vocabulary';
import { withKeptNames } from '../organisations/kept-names';
import type { StoredRecord } from '../records/records.repository';
import { sourceOf } from '../records/source';
import type { Repositories } from '../storage/repositories';
import { searchedText } from './searched-text';
import { asksOfNotice, toMatchable, type StoredNotice } from './stored-notice';

/** Each page that a notice was found on, in the order of finding. */
export const pagesOf = (records: StoredRecord[] = []) =>
  [...grouped(records, ({ identity }) => identity).values()]
    .map(sourceOf)
    .flatMap(({ lead: { site, url }, publishedAt }) =>
      url === null ? [] : { site, url, publishedAt },
    );

function extreme(pick: (...values: number[]) => number, values: (number | null)[]) {
  const known = distinct(values);
  return known.length > 0 ? pick(...known) : null;
}

/** Notices for the libs above and the command line, with no member's limits. What a member sees goes through `present`. */
export function createLoading({ notices, records, aliases, fills }: Repositories) {
  async function withTexts(loaded: StoredNotice[]) {
    const texts = await records.texts(loaded.map(({ leadRecordId }) => leadRecordId));
    return withKeptNames(
      { aliases },
      loaded.map((notice) =>
        toMatchable(notice, searchedText(notice, texts.get(notice.leadRecordId))),
      ),
    );
  }

  return {
    count: fills.allNotices,
    newestId: notices.newestId,
    titles: notices.titles,
    datesOf: notices.datesOf,
    matchables: async (ids: readonly number[]) => withTexts(await notices.byIds(ids)),
    matchablesAfter: async (afterId: number, limit: number) =>
      withTexts(await notices.after(afterId, limit)),

    /** Those of these calls from which a demand was read, each with its share of its project's budget. */
    demands: async (ids: readonly number[]) =>
      (await notices.byIds(ids)).flatMap((notice) => {
        const demand = demandKey(asksOfNotice(notice));
        return demand
          ? { id: notice.id, demand, budgetFen: notice.placement.countedBudgetFen }
          : [];
      }),

    /** As the command line prints them, with their terms as amended. */
    async printed(ids: readonly number[]) {
      const own = await records.byNotice([...ids]);
      return (await notices.byIds(ids)).map(({ id, title, publishedAt, facts, placement }) => {
        const sources = pagesOf(own.get(id)).map(({ url }) => url);
        return {
          id,
          ...toPrintedReading({
            url: sources[0],
            title,
            publishedAt,
            facts: { ...facts, ...placement.terms },
          }),
          // Results are in the order of this day, even where it is that of a late repost.
          publishedAt: publishedAt === null ? null : shanghaiIso(publishedAt),
          sources,
        };
      });
    },

    /** What each site has given. A null host gathers the notices with no web address. */
    async sites() {
      const shares = (await notices.coverage()).flatMap((row) =>
        row.sites.split(' ').map((host) => ({ ...row, host })),
      );
      return [...grouped(shares, ({ host }) => host)].map(([host, rows]) => ({
        host: host || null,
        notices: sumOf(rows, (row) => row.notices),
        provinces: distinct(rows.map(({ province }) => province)),
        firstPublishedAt: extreme(
          Math.min,
          rows.map((row) => row.firstPublishedAt),
        ),
        lastPublishedAt: extreme(
          Math.max,
          rows.map((row) => row.lastPublishedAt),
        ),
        lastStoredAt: Math.max(...rows.map((row) => row.lastStoredAt)),
      }));
    },
  };
}
