import { memberOrigin } from '@tw/contract';
import type { Clock, Viewer } from '@tw/server-platform';
import { deadlinesOfLots, lotsOf } from '@tw/vocabulary';
import { pagesOf } from '../catalogue/loading';
import { doubtsOf, type StoredNotice } from '../catalogue/stored-notice';
import { awardsOf } from '../organisations/parties';
import type { Repositories } from '../storage/repositories';
import { agreedTerms } from '../terms/call-terms';
import { present } from './present';

function particularsOf(notice: StoredNotice, now: number, countsOnce: boolean) {
  const { id, title, publishedAt, facts, placement } = notice;
  const terms = agreedTerms(placement.terms);
  const bidLots = lotsOf(placement.terms);
  const awardFen = countsOnce ? placement.countedAwardFen : facts.awardFen;
  return {
    ...facts,
    ...terms,
    id,
    title,
    publishedAt,
    workType: terms.workType ?? facts.workType,
    deadlines: deadlinesOfLots(bidLots, now),
    bidLots,
    doubts: doubtsOf(notice),
    awards: awardsOf(facts),
    awardFen,
    /** The sum that the notice states, where another row of the same sheet counts it. */
    repeatedAwardFen: awardFen === facts.awardFen ? null : facts.awardFen,
  };
}

/** A notice's facts as amended, without its body. Of its terms, those that its lots agree on. */
export type NoticeParticulars = ReturnType<typeof particularsOf> & {
  sourceUrls: string[];
  memberPublished: boolean;
};

export function createParticulars(clock: Clock, { notices, records, batches }: Repositories) {
  /** In the order of `ids`, as the member may see them. The operator, who has no viewer, sees all. */
  async function particulars(
    ids: readonly number[],
    viewer: Viewer | null,
    countedProjects = new Set<number>(),
  ): Promise<NoticeParticulars[]> {
    const now = clock.now();
    const stored = await notices.byIds(ids);
    const shown = viewer ? stored.flatMap((notice) => present(notice, viewer, now) ?? []) : stored;
    const recordsOf = await records.byNotice(shown.map(({ id }) => id));
    const leadIds = shown.map(({ leadRecordId }) => leadRecordId);
    const fromMembers = await batches.recordsFrom(memberOrigin, leadIds);
    return shown.map((notice) => ({
      ...particularsOf(notice, now, countedProjects.has(notice.projectId)),
      sourceUrls: pagesOf(recordsOf.get(notice.id)).map(({ url }) => url),
      memberPublished: fromMembers.has(notice.leadRecordId),
    }));
  }

  /** Loads the rows of one sheet, some at a time. A sum awarded is in one of them only, so that its column adds up. */
  async function sheetRows(all: readonly number[], viewer: Viewer | null) {
    const counted = await notices.projectsAwardedIn(all);
    return (ids: readonly number[]) => particulars(ids, viewer, counted);
  }

  return { particulars, sheetRows };
}
