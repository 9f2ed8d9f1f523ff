import { noticePath } from '@tw/contract';
import {
  listFactReports,
  reportedFact,
  reportFact,
  settleFactReport,
  type FactReport,
} from '@tw/contract-curation';
import type { Messaging } from '@tw/server-messaging';
import { Refusal, route, sliceOf } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { textMask } from '../presenting/masking';
import type { Presenter } from '../presenting/presenter';
import { cleanValues } from '../records/statement';

const reportingLimit = { max: 50, windowMs: dayMs };

const outcomes = {
  corrected: '已更正，谢谢您的反馈。',
  upheld: '经核对原文，无需更正。',
} as const;

type Fact = Pick<FactReport, 'field' | 'lot'>;
const isSameFact = (a: Fact, b: Fact) => a.field === b.field && a.lot === b.lot;

export function createFactReports(
  { platform, repositories: { reports }, summaries }: Presenter,
  messaging: Messaging,
) {
  /** Closes those of a notice's open reports that `isMeant` picks, and tells each member. */
  async function settle(
    noticeId: number,
    isMeant: (fact: Fact) => boolean,
    status: keyof typeof outcomes,
    reply = '',
  ) {
    for (const report of (await reports.openOn(noticeId)).filter(isMeant)) {
      const { id, userId, collection, title } = report;
      await reports.settle(id, status, reply);
      await messaging.send({
        channel: 'inbox',
        key: `fact-report:${id}`,
        topic: 'fact-report',
        userId,
        title: `纠错已处理：${textMask([])(title)}`,
        body: `您反馈的“${reportedFact(report)}”${outcomes[status]}${reply}`,
        link: noticePath({ id: noticeId, collection }),
      });
    }
  }

  const routes = [
    route(reportFact, async ({ input, viewer }) => {
      const { field, lot, note } = cleanValues(input);
      const { id: noticeId, collection, title } = await summaries.presentOne(input.id, viewer);
      const { userId } = viewer;
      await platform.limits.spend(`fact-reports:${userId}`, reportingLimit, '今天的反馈已达上限');
      await platform.transaction(async () => {
        const earlier = (await reports.openOn(noticeId)).find(
          (one) => one.userId === userId && isSameFact(one, { field, lot }),
        );
        if (earlier) return reports.renote(earlier.id, note || earlier.note);
        const report = { userId, noticeId, collection, title, field, lot, note };
        return reports.add({ ...report, at: platform.clock.now(), status: 'open', reply: '' });
      });
    }),

    route(listFactReports, ({ input }) => reports.list(input.status, sliceOf(input))),

    route(
      settleFactReport,
      ({ input }) =>
        platform.transaction(async () => {
          const { id, status, reply } = cleanValues(input);
          const report = await reports.find(id);
          if (!report) throw new Refusal('notFound', '这条反馈不存在');
          if (report.status !== 'open') throw new Refusal('conflict', '这条反馈已有人处理');
          const isMeant = (other: Fact & { id?: number }) =>
            report.field === null ? other.id === id : isSameFact(other, report);
          await settle(report.noticeId, isMeant, status, reply);
        }),
      async ({ input }) => ({ about: (await reports.find(input.id))?.title }),
    ),
  ];

  return { routes, settle };
}

export type FactReports = ReturnType<typeof createFactReports>;
