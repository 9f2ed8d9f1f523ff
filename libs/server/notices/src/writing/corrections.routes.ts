import { correctNotice, type NoticeCorrection } from '@tw/contract';
import { route } from '@tw/server-platform';
import { missingNotice } from '../presenting/access';
import { cleanValues } from '../records/statement';
import type { Writer } from './writer';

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
  repositories: { notices },
  lock,
  refresh,
}: Writer) => [
  route(correctNotice, ({ input, viewer }) =>
    lock.hold(async () => {
      const { id, values, withdraw, reason } = cleanValues(input);
      if ((await notices.byIds([id])).length === 0) throw missingNotice();
      const correction = revised((await notices.corrections([id])).get(id) ?? {}, values, withdraw);
      await notices.addCorrection({
        noticeId: id,
        correction,
        reason,
        userId: viewer.userId,
        at: platform.clock.now(),
      });
      await refresh([id], { cause: 'correction', batchId: null });
      await platform.audit.record(viewer, 'notice.correct', { id, values, withdraw, reason });
      return null;
    }),
  ),
];
