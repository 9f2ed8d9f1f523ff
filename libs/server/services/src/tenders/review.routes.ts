import {
  approveTender,
  getQueuedTender,
  listQueuedTenders,
  rejectTender,
  removeTender,
  tenderStatusLabels,
} from '@tw/contract-services';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import { notNow, type TenderDesk } from './tender-desk';
import { closingOf } from './tender-rules';
import type { Tender } from './tenders.repository';

const queuedFor = (viewer: Viewer) => (tender: Tender) =>
  tender.brand === viewer.brand && (tender.status !== 'draft' || tender.published !== null);

/** A draft is the member's own, so staff see what is published in its place. */
const withoutDraft = (tender: Tender): Tender =>
  tender.status === 'draft' && tender.published
    ? { ...tender, status: 'published', amending: false, answers: tender.published }
    : tender;

function assertUnderReview(tender: Tender, revision: number) {
  if (tender.status !== 'submitted') throw notNow(tender);
  if (tender.revision !== revision)
    throw new Refusal('conflict', '会员刚修改过内容，请重新阅读后再审核');
}

export function reviewRoutes(desk: TenderDesk) {
  const { platform, tenders, publisher, people, announce } = desk;

  async function stored({ viewer, input }: { viewer: Viewer; input: { id: number } }) {
    const { project, status } = await desk.reach(input.id, queuedFor(viewer));
    return { about: project, state: tenderStatusLabels[status] };
  }

  return [
    route(listQueuedTenders, async ({ viewer, input }) => {
      const { total, items } = await tenders.pageOfBrand(viewer.brand, input);
      return { total, items: await Promise.all(items.map(withoutDraft).map(people.withApplicant)) };
    }),

    route(getQueuedTender, async ({ viewer, input }) =>
      people.withApplicant(withoutDraft(await desk.reach(input.id, queuedFor(viewer)))),
    ),

    route(
      approveTender,
      ({ viewer, input }) =>
        desk.holding(input.id, queuedFor(viewer), async (tender) => {
          assertUnderReview(tender, input.revision);
          if (closingOf(tender.answers) <= platform.clock.now())
            throw new Refusal('conflict', '截止时间已过，请退回给会员修改');
          await publisher.assertNew(tender, tender.answers);
          // The note belongs to this amendment alone, and the next one starts without it.
          const terms = JSON.stringify({ ...tender.answers, change: undefined });
          await desk.move(tender, 'published', { answers: terms, published: terms });
          await publisher.publish(tender, tender.amending ? 'amendment' : 'tender', tender.answers);
          await desk.tellRepliers(tender, '您响应的委托有变更');
          await announce(tender, 'approve');
        }),
      stored,
    ),

    route(
      rejectTender,
      ({ viewer, input: { id, revision, reason } }) =>
        desk.holding(id, queuedFor(viewer), async (tender) => {
          assertUnderReview(tender, revision);
          await desk.move(tender, 'rejected', { reason });
          await announce(tender, 'reject', reason);
        }),
      stored,
    ),

    route(
      removeTender,
      ({ viewer, input: { id, reason } }) =>
        desk.holding(id, queuedFor(viewer), async (tender) => {
          if (tender.published === null || tender.status === 'removed') throw notNow(tender);
          await desk.remove(tender, reason);
          await publisher.retract(id);
        }),
      stored,
    ),
  ];
}
