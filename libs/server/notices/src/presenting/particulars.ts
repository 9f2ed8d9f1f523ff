import { deadlinesOfLots, lotsOf, memberOrigin } from '@tw/contract';
import type { Clock, Viewer } from '@tw/server-platform';
import { pagesOf } from '../catalogue/loading';
import type { StoredNotice } from '../catalogue/stored-notice';
import { awardsOf } from '../organisations/parties';
import type { Repositories } from '../storage/repositories';
import { budgetOf } from '../terms/call-terms';
import { present } from './present';

const particularsOf = (
  { id, title, publishedAt, facts, standing }: StoredNotice,
  sourceUrls: string[],
  memberPublished: boolean,
) => ({
  ...facts,
  ...standing.terms,
  id,
  title,
  publishedAt,
  awards: awardsOf(facts),
  deadlines: deadlinesOfLots(lotsOf(standing.terms)),
  budgetFen: budgetOf(standing.terms),
  sourceUrls,
  memberPublished,
});

/** A notice's facts as amended, without its body. */
export type NoticeParticulars = ReturnType<typeof particularsOf>;

/** In the order of `ids`, as the member may see them. The operator, who has no viewer, sees all. */
export const createParticulars =
  (clock: Clock, { notices, records, batches }: Repositories) =>
  async (ids: readonly number[], viewer: Viewer | null): Promise<NoticeParticulars[]> => {
    const stored = await notices.byIds(ids);
    const shown = viewer
      ? stored.flatMap((notice) => present(notice, viewer, clock.now()) ?? [])
      : stored;
    const recordsOf = await records.byNotice(shown.map(({ id }) => id));
    const leadIds = shown.map(({ leadRecordId }) => leadRecordId);
    const fromMembers = await batches.recordsFrom(memberOrigin, leadIds);
    return shown.map((notice) =>
      particularsOf(
        notice,
        pagesOf(recordsOf.get(notice.id)).map(({ url }) => url),
        fromMembers.has(notice.leadRecordId),
      ),
    );
  };
