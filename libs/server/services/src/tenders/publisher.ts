import { memberOrigin } from '@tw/contract';
import type { Answers } from '@tw/contract-services';
import { rowsInput } from '@tw/server-intake';
import { defineJob, handle, Refusal } from '@tw/server-platform';
import type { LowerLibs } from '../lower-libs';
import { noticeRow, type PublicationKind } from './notice-row';
import type { Tender, TendersRepository } from './tenders.repository';

const publishJob = defineJob<{ batchId: number; row: object }>('services.publish');
const retractJob = defineJob<number>('services.retract');

/** Where a tender meets the flow of all notices. Both steps join the caller's transaction as jobs. */
export function createPublisher(
  { platform, notices, intake }: LowerLibs,
  tenders: TendersRepository,
) {
  const { jobs, clock } = platform;

  return {
    jobs: [
      handle(publishJob, async ({ batchId, row }) => {
        const batch = await notices.batches.find(batchId);
        if (!batch || batch.undoneAt !== null) return;
        const { rejected } = await intake.import([rowsInput(batch.label, [row])], { batchId });
        if (rejected[0]) throw new Error(`${batch.label} was not imported: ${rejected[0].reason}`);
      }),
      handle(retractJob, (batchId) => notices.batches.undo(batchId)),
    ],

    /** A tender under the name of a collected project would pass for it. */
    async assertNew(tender: Tender, answers: Answers) {
      if (tender.published) return;
      const {
        title,
        buyer = null,
        province = null,
        city = null,
      } = noticeRow(tender, 'tender', answers, clock.now());
      const [other] = await notices.namesakes({ title, buyer, province, city });
      if (other)
        throw new Refusal(
          'conflict',
          `平台已收录该项目的公告“${other.title}”。如是另一个项目，请在名称中写明年度或标段`,
        );
    },

    async publish(tender: Tender, kind: PublicationKind, answers: Answers) {
      const row = noticeRow(tender, kind, answers, clock.now());
      const batchId = await notices.batches.open({
        label: `${row.projectNo} ${row.kind}`,
        origin: memberOrigin,
      });
      await tenders.addPublication({ batchId, tenderId: tender.id, kind });
      await jobs.enqueue(publishJob, { batchId, row });
    },

    async retract(tenderId: number) {
      for (const { batchId } of await tenders.removePublications(tenderId))
        await jobs.enqueue(retractJob, batchId);
    },
  };
}
