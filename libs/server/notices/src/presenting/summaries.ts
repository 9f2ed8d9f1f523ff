import { memberOrigin, type NoticeSummary } from '@tw/contract';
import type { WordQuery } from '@tw/matching';
import type { Membership } from '@tw/server-membership';
import type { Clock, Viewer } from '@tw/server-platform';
import { searchedText } from '../catalogue/searched-text';
import type { Repositories } from '../storage/repositories';
import { lackingFor, missingNotice } from './access';
import type { Bidders } from './fit';
import { present, summaryOf, type Presented } from './present';

export function createSummaries(
  clock: Clock,
  membership: Membership,
  { notices, records, marks, batches }: Repositories,
  { fitsFor }: Bidders,
) {
  async function summarise(
    shown: Presented[],
    viewer: Viewer,
    words?: WordQuery,
  ): Promise<NoticeSummary[]> {
    const { userId } = viewer;
    const ids = shown.map(({ id }) => id);
    const read = await marks.among(userId, 'read', ids);
    const starred = await marks.among(userId, 'starred', ids);
    const muted = new Set(await marks.projectIds(userId, 'muted'));
    const needsSnippets =
      words?.scope === 'full' && words.keywords.length + words.anyWords.length > 0;
    const leadIds = shown.map(({ leadRecordId }) => leadRecordId);
    const texts = await records.texts(needsSnippets ? leadIds : []);
    const fromMembers = await batches.recordsFrom(memberOrigin, leadIds);
    const fitOf = await fitsFor(viewer, clock.now());

    return shown.map((notice) =>
      summaryOf(notice, {
        now: clock.now(),
        marks: {
          read: read.has(notice.id),
          starred: starred.has(notice.id),
          muted: muted.has(notice.projectId),
          memberPublished: fromMembers.has(notice.leadRecordId),
        },
        fit: fitOf(notice),
        words,
        text: needsSnippets ? searchedText(notice, texts.get(notice.leadRecordId)) : undefined,
      }),
    );
  }

  return {
    summarise,

    /** Rows in the order of `ids`, without the notices that the member's level does not reach. */
    async summaries(ids: readonly number[], viewer: Viewer, words?: WordQuery) {
      const shown = (await notices.byIds(ids)).flatMap(
        (notice) => present(notice, viewer, clock.now()) ?? [],
      );
      return summarise(shown, viewer, words);
    },

    /** One notice, or the refusal that says why not. */
    async presentOne(id: number, viewer: Viewer) {
      const [notice] = await notices.byIds([id]);
      if (!notice) throw missingNotice();
      const now = clock.now();
      const shown = present(notice, viewer, now);
      if (shown) return shown;
      throw await membership.upgradeRefusal(
        viewer,
        lackingFor(viewer, notice, now) ?? 'historyDays',
        notice,
      );
    },
  };
}

export type Summaries = ReturnType<typeof createSummaries>;
