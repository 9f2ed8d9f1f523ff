import { dayMs, hourMs, id, reportKeptDays, type orderReport } from '@tw/contract';
import type { Goods } from '@tw/server-billing';
import { readEnvironment, Refusal, type Viewer } from '@tw/server-platform';
import { z } from 'zod';
import type { Parts } from '../dependencies';
import { writeReport } from './writing';

const variables = z.object({
  REPORT_PRICE_FEN: z.coerce.number('must be a number').int().min(1).max(10_000_000).default(9900),
});

const orderingLimit = { max: 60, windowMs: hourMs };

const isStartable = (status: string | undefined) => status === 'unpaid' || status === 'failed';

const choice = z.object({ reportId: id });
type Choice = z.output<typeof choice>;

export function createOrdering(parts: Parts) {
  const { platform, billing, membership, allowance, reports, subjects } = parts;
  const { clock } = platform;
  const priceFen = readEnvironment(variables, platform.env).REPORT_PRICE_FEN;

  async function own({ userId }: Viewer, reportId: number) {
    const report = await reports.find(reportId);
    if (report?.userId !== userId) throw new Refusal('notFound', '没有这份报告');
    return report;
  }

  /** Starts the report where it is covered, and says whether it must be paid for first. */
  const start = (viewer: Viewer, reportId: number) =>
    allowance.alone(viewer.accountId, async () => {
      const { status } = await own(viewer, reportId);
      if (!isStartable(status)) return { toPay: false };
      const charge = await allowance.take(viewer);
      if (charge === null) return { toPay: true };
      await reports.move(reportId, status, { status: 'waiting', charge });
      await platform.jobs.enqueue(writeReport, { id: reportId });
      return { toPay: false };
    });

  const goods: Goods<Choice, Choice> = {
    kind: 'report',
    choice,
    quote: async (buyer, item) => ({
      title: '分析报告',
      description: (await own(buyer, item.reportId)).title,
      amountFen: priceFen,
      item,
    }),
    isDue: async ({ reportId }) => isStartable((await reports.find(reportId))?.status),
    /** Where the report is gone or made already, what was bought waits for the next one. */
    async fulfil({ accountId, item }) {
      await allowance.addBought(accountId, 1);
      const report = await reports.find(item.reportId);
      const viewer = report && (await membership.viewerOfUser(report.userId));
      if (viewer) await start(viewer, report.id);
    },
    revoke: ({ accountId }) => allowance.addBought(accountId, -1),
  };

  async function resume(viewer: Viewer, reportId: number) {
    const { toPay } = await start(viewer, reportId);
    const order = toPay
      ? await billing.order(viewer, { kind: goods.kind, choice: { reportId } })
      : null;
    return { ...(await own(viewer, reportId)), orderNo: order?.orderNo ?? null };
  }

  async function place(viewer: Viewer, input: z.output<typeof orderReport.input>) {
    const { userId, accountId } = viewer;
    const { requestKey, subject, email } = input;
    await platform.limits.spend(`reports:${userId}`, orderingLimit, '生成报告过于频繁');
    const { title, notices } = await subjects.preview(subject, viewer);
    if (notices === 0) throw new Refusal('conflict', '没有可分析的公告，请换一家企业或放宽条件');
    const report = await reports.insertOnce({
      userId,
      accountId,
      requestKey,
      kind: subject.kind,
      subject: JSON.stringify(subject),
      title: input.title ?? title,
      status: 'unpaid',
      email,
      file: await platform.files.reserve('pdf'),
      createdAt: clock.now(),
      expiresAt: clock.now() + reportKeptDays * dayMs,
    });
    return resume(viewer, report.id);
  }

  return { priceFen, goods, own, resume, place };
}

export type Ordering = ReturnType<typeof createOrdering>;
