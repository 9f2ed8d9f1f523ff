import { entrustmentPath, paths } from '@tw/contract';
import {
  endedTenderStatuses,
  tenderStatusLabels,
  tenderTypeLabels,
  type TenderStatus,
} from '@tw/contract-services';
import { Refusal } from '@tw/server-platform';
import type { Parts } from '../parts';
import type { Tender } from './tenders.repository';

type Reaches = (tender: Tender) => boolean;

const verdicts = {
  approve: '已通过审核并发布',
  reject: '未通过审核',
  remove: '已被下架',
  restore: '已恢复',
};

export const hasEnded = ({ status }: Tender) => endedTenderStatuses.includes(status);

export const notNow = ({ status }: Tender) =>
  new Refusal('conflict', `当前为“${tenderStatusLabels[status]}”，不能进行此操作`);

/** What members, reviewers and suppliers all need to work on a tender. */
export function createTenderDesk(dependencies: Parts) {
  const { platform, tenders, replies, publisher, people } = dependencies;

  async function reach(id: number, reaches: Reaches) {
    const tender = await tenders.find(id);
    if (!tender || !reaches(tender)) throw new Refusal('notFound', '该招标或委托不存在');
    return tender;
  }

  const move = (
    { id, revision }: Tender,
    status: TenderStatus,
    changes: Parameters<typeof tenders.update>[1] = {},
  ) =>
    tenders.update(id, {
      reason: null,
      ...changes,
      status,
      revision: revision + 1,
      updatedAt: platform.clock.now(),
    });

  async function tellRepliers({ id, revision, project }: Tender, title: string) {
    const news = {
      key: `entrustment:${id}:${revision}`,
      title,
      body: project,
      link: entrustmentPath(id),
    };
    for (const userId of await replies.repliersTo(id)) await people.tell(userId, news);
  }

  async function announce(tender: Tender, verdict: keyof typeof verdicts, reason?: string) {
    const matter =
      tenderTypeLabels[tender.type] + (tender.amending && verdict !== 'remove' ? '的变更' : '');
    await people.tell(tender.userId, {
      key: `verdict:${tender.id}:${tender.revision}`,
      title: `您的${matter}${verdicts[verdict]}`,
      body: [tender.project, reason].filter(Boolean).join('：'),
      link: paths.ownTenders,
    });
  }

  async function remove(tender: Tender, reason: string) {
    await move(tender, 'removed', { reason, answers: JSON.stringify(tender.published) });
    await tellRepliers(tender, '您响应的委托已被平台下架');
    await announce(tender, 'remove', reason);
  }

  async function restore(tender: Tender) {
    await move(tender, (await tenders.hasTermination(tender.id)) ? 'withdrawn' : 'published');
    await tellRepliers(tender, '您响应的委托已恢复');
    await announce(tender, 'restore');
  }

  /** A data editor's reason is a note for colleagues, so the member is not shown it. */
  async function followNotice(id: number) {
    const tender = (await tenders.outOfStep(id)).length > 0 && (await tenders.find(id));
    if (!tender) return;
    await (tender.status === 'removed'
      ? restore(tender)
      : remove(tender, '公告已被平台下架，如有疑问请联系客服'));
  }

  const inTurn = <Result>(id: number, work: () => Promise<Result>) =>
    platform.exclusively(`member-tender:${id}`, work);

  /** One change to a tender at a time, on its state of that moment. */
  const holding = (id: number, reaches: Reaches, work: (tender: Tender) => Promise<unknown>) =>
    inTurn(id, async () => {
      await followNotice(id);
      await work(await reach(id, reaches));
    });

  return {
    ...dependencies,
    reach,
    holding,
    move,
    tellRepliers,
    announce,
    remove,

    /** Takes down the tenders whose notices data editors have, and puts back those that they have. */
    async followNotices() {
      for (const { id } of await tenders.outOfStep()) await inTurn(id, () => followNotice(id));
    },

    /** A notice names its publisher's contact, so it goes with the account. */
    async erase(userId: number) {
      for (const { id } of await tenders.of(userId))
        await inTurn(id, async () => {
          await publisher.retract(id);
          await replies.removeTo(id);
          await tenders.remove(id);
        });
      await replies.removeBy(userId);
    },
  };
}

export type TenderDesk = ReturnType<typeof createTenderDesk>;
