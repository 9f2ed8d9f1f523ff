import { correctNotice, type NoticeCorrection } from '@tw/contract';
import { route } from '@tw/server-platform';
import { missingNotice } from '../presenting/access';
import { cleanValues } from '../records/statement';
import type { Writer } from '../writing/writer';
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

export const correctionRoutes = ({
  platform,
  repositories: { notices, records, decisions },
  lock,
  refresh,
}: Writer) => [
  route(correctNotice, ({ input, viewer }) =>
    lock.hold(async () => {
      const { id, values, withdraw, reason } = cleanValues(input);
      const [notice] = await notices.byIds([id]);
      if (!notice) throw missingNotice();
      const pages = (await records.byNotice([id])).get(id) ?? [];
      const rulings = (await decisions.rulings([id])).get(id);
      const correction = JSON.stringify(revised(correctionOf(pages, rulings), values, withdraw));
      await decisions.add(
        {
          kind: 'correction',
          noticeId: id,
          title: notice.title,
          correction,
          reason,
          at: platform.clock.now(),
        },
        ownAndCopies(pages, rulings).own,
      );
      await refresh([id], { cause: 'correction', batchId: null });
      await platform.audit.record(viewer, 'notice.correct', { id, values, withdraw, reason });
      return null;
    }),
  ),
];
