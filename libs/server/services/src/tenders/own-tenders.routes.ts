import { queuedTenderPath } from '@tw/contract';
import {
  createTender,
  discardTenderDraft,
  getOwnTender,
  listOwnTenders,
  saveTender,
  tenderTypeLabels,
  withdrawTender,
  type Answers,
} from '@tw/contract-services';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { hasEnded, notNow, type TenderDesk } from './tender-desk';
import { draftOf, submissionOf } from './tender-rules';
import type { Tender } from './tenders.repository';

const creations = { max: 20, windowMs: dayMs };
const saves = { max: 200, windowMs: dayMs };

const ownedBy = (viewer: Viewer) => (tender: Tender) => tender.userId === viewer.userId;

export function ownTenderRoutes(desk: TenderDesk) {
  const { platform, tenders, publisher, people } = desk;
  const { clock, limits } = platform;

  /** Suppliers could not tell two tenders of one name and buyer apart. */
  async function assertNoTwin({ id, userId }: Tender, { project, buyer }: Answers) {
    const isTwin = (other: Tender) =>
      other.id !== id &&
      !hasEnded(other) &&
      (other.published !== null || other.status === 'submitted') &&
      other.project === project &&
      other.answers.buyer === buyer;
    if ((await tenders.of(userId)).some(isTwin))
      throw new Refusal('conflict', '您已提交过同名项目，请变更原项目，或在名称中写明年度或标段');
  }

  async function save(tender: Tender, given: { answers: Answers; submit: boolean }) {
    if (hasEnded(tender)) throw notNow(tender);
    if (!given.submit)
      return desk.move(tender, 'draft', {
        answers: JSON.stringify(draftOf(tender, given.answers)),
      });

    const answers = submissionOf(tender, given.answers, clock.now());
    await assertNoTwin(tender, answers);
    await publisher.assertNew(tender, answers);
    await desk.move(tender, 'submitted', { answers: JSON.stringify(answers) });
    if (tender.status === 'submitted') return;
    await people.tellStaff(tender.brand, {
      key: `tender:${tender.id}:${tender.revision}`,
      title: `${tenderTypeLabels[tender.type]}${tender.published ? '的变更' : ''}待审核`,
      body: `第 ${tender.id} 号发布`,
      link: queuedTenderPath(tender.id),
    });
  }

  return [
    route(listOwnTenders, ({ viewer, input }) => tenders.pageOfUser(viewer.userId, input)),

    route(getOwnTender, ({ viewer, input }) => desk.reach(input.id, ownedBy(viewer))),

    route(createTender, async ({ viewer, input }) => {
      const { brand, userId } = viewer;
      await limits.spend(
        `services.new-tenders.${userId}`,
        creations,
        `每天最多新建 ${creations.max} 条`,
      );
      return platform.transaction(async () => {
        const { id } = await tenders.insert({
          brand,
          userId,
          type: input.type,
          status: 'draft',
          answers: '{}',
          revision: 0,
          createdAt: clock.now(),
          updatedAt: clock.now(),
        });
        await save(await desk.reach(id, ownedBy(viewer)), input);
        return { id };
      });
    }),

    route(
      saveTender,
      async ({ viewer, input }) => {
        await limits.spend(
          `services.tender-saves.${viewer.userId}`,
          saves,
          `每天最多保存 ${saves.max} 次`,
        );
        await desk.holding(input.id, ownedBy(viewer), (tender) => save(tender, input));
        return input;
      },
      ({ viewer, input }) => desk.reach(input.id, ownedBy(viewer)),
    ),

    route(discardTenderDraft, ({ viewer, input }) =>
      desk.holding(input.id, ownedBy(viewer), async (tender) => {
        if (tender.published === null) return tenders.remove(tender.id);
        if (!tender.amending) throw notNow(tender);
        return desk.move(tender, 'published', { answers: JSON.stringify(tender.published) });
      }),
    ),

    route(withdrawTender, ({ viewer, input }) =>
      desk.holding(input.id, ownedBy(viewer), async (tender) => {
        if (tender.published === null || hasEnded(tender)) throw notNow(tender);
        await desk.move(tender, 'withdrawn', { answers: JSON.stringify(tender.published) });
        await publisher.publish(tender, 'failed', tender.published);
        await desk.tellRepliers(tender, '您响应的委托已撤回');
      }),
    ),
  ];
}
