import {
  correctableOf,
  correctNotice,
  getCuratedNotice,
  type NoticeCorrection,
} from '@tw/contract';
import { route } from '@tw/server-platform';
import { pagesOf } from '../catalogue/loading';
import { cleanValues } from '../records/statement';
import type { Writer } from '../writing/writer';
import { byStaff, caseOf } from './deciding';
import { correctionOf, ownAndCopies } from './rulings';

function revised(
  standing: NoticeCorrection,
  values: NoticeCorrection,
  withdrawn: string[],
): NoticeCorrection {
  const kept: NoticeCorrection = Object.fromEntries(
    Object.entries(standing).filter(([field]) => !withdrawn.includes(field)),
  );
  return {
    ...kept,
    ...values,
    ...(values.deadlines && { deadlines: { ...kept.deadlines, ...values.deadlines } }),
  };
}

export const correctionRoutes = ({ platform, repositories, lock, refresh }: Writer) => [
  route(getCuratedNotice, async ({ input }) => {
    const { notice, pages, rulings } = await caseOf(repositories, input.id);
    return {
      ...notice,
      corrected: Object.keys(correctionOf(pages, rulings)) as (keyof NoticeCorrection)[],
      sources: pagesOf(pages).map(({ url }) => url),
    };
  }),

  route(
    correctNotice,
    ({ input }) =>
      lock.hold(async () => {
        const { id, values, withdraw, reason } = cleanValues(input);
        const { notice, pages, rulings } = await caseOf(repositories, id);
        const correction = JSON.stringify(revised(correctionOf(pages, rulings), values, withdraw));
        const at = platform.clock.now();
        await repositories.decisions.add(
          { kind: 'correction', noticeId: id, title: notice.title, correction, reason, at },
          ownAndCopies(pages, rulings).own,
        );
        await refresh([id], byStaff);
        return null;
      }),
    async ({ input }) => {
      const { notice } = await caseOf(repositories, input.id);
      return { about: notice.title, ...correctableOf(notice) };
    },
  ),
];
