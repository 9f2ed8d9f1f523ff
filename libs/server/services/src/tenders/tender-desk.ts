import {
  endedTenderStatuses,
  entrustmentPath,
  tenderStatusLabels,
  type TenderStatus,
} from '@tw/contract';
import { Refusal, type Platform } from '@tw/server-platform';
import type { RepliesRepository } from '../entrustments/replies.repository';
import type { People } from '../people';
import type { Publisher } from './publisher';
import type { Tender, TendersRepository } from './tenders.repository';

interface Dependencies {
  platform: Platform;
  tenders: TendersRepository;
  replies: RepliesRepository;
  publisher: Publisher;
  people: People;
}

type Reaches = (tender: Tender) => boolean;

export const hasEnded = ({ status }: Tender) => endedTenderStatuses.includes(status);

export const notNow = ({ status }: Tender) =>
  new Refusal('conflict', `当前为“${tenderStatusLabels[status]}”，不能进行此操作`);

/** What members, reviewers and suppliers all need to work on a tender. */
export function createTenderDesk(dependencies: Dependencies) {
  const { platform, tenders, replies, publisher, people } = dependencies;

  async function reach(id: number, reaches: Reaches) {
    const tender = await tenders.find(id);
    if (!tender || !reaches(tender)) throw new Refusal('notFound', '该招标或委托不存在');
    return tender;
  }

  /** One change to a tender at a time, on its state of that moment. */
  const holding = (id: number, reaches: Reaches, work: (tender: Tender) => Promise<unknown>) =>
    platform.exclusively(`member-tender:${id}`, async () => {
      await work(await reach(id, reaches));
      return null;
    });

  return {
    ...dependencies,
    reach,
    holding,

    move: (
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
      }),

    async tellRepliers({ id, revision, project }: Tender, title: string) {
      const news = {
        key: `entrustment:${id}:${revision}`,
        title,
        body: project,
        link: entrustmentPath(id),
      };
      for (const userId of await replies.repliersTo(id)) await people.tell(userId, news);
    },

    /** A notice names its publisher's contact, so it goes with the account. */
    async erase(userId: number) {
      for (const { id } of await tenders.of(userId))
        await holding(
          id,
          () => true,
          async () => {
            await publisher.retract(id);
            await replies.removeTo(id);
            await tenders.remove(id);
          },
        );
      await replies.removeBy(userId);
    },
  };
}

export type TenderDesk = ReturnType<typeof createTenderDesk>;
