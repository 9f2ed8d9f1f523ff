import { entrustmentPath } from '@tw/contract';
import {
  findEntrustment,
  getEntrustment,
  listEntrustmentReplies,
  replyFields,
  replyToEntrustment,
  retractEntrustmentReply,
  type Entrustment,
} from '@tw/contract-services';
import type { Notices } from '@tw/server-notices';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import { shanghaiDay } from '@tw/vocabulary';
import { checkedAnswers } from '../checked-answers';
import type { TenderDesk } from '../tenders/tender-desk';
import { closingOf } from '../tenders/tender-rules';
import type { Tender } from '../tenders/tenders.repository';

/** Notices are shared between the brands, so an entrustment is open to the members of both. */
const isPublic = ({ type, published, status }: Tender) =>
  type === 'entrustment' && published !== null && status !== 'removed';

export function entrustmentRoutes(desk: TenderDesk, notices: Notices) {
  const { platform, tenders, replies, people } = desk;
  const { clock } = platform;

  function stateOf({ status, published }: Tender): Entrustment['state'] {
    if (status === 'withdrawn') return 'withdrawn';
    return closingOf(published ?? {}) > clock.now() ? 'open' : 'closed';
  }

  /** Others read it as any notice, within their level. No level keeps the publisher from the replies. */
  async function termsFor(tender: Tender, viewer: Viewer) {
    const noticeId = await tenders.termsNoticeOf(tender.id);
    if (!noticeId) throw new Refusal('notFound', '该委托的公告尚未入库或已被下架');
    const rights = { ...viewer.rights, historyDays: null, fullNoticesPerDay: null };
    const unlimited: Viewer = {
      ...viewer,
      provinces: null,
      rights: { ...rights, granted: ['contacts'] },
    };
    return notices.detail(noticeId, tender.userId === viewer.userId ? unlimited : viewer);
  }

  return [
    route(
      findEntrustment,
      async ({ input }) => (await tenders.entrustmentBehind(input.noticeId)) ?? null,
    ),

    route(getEntrustment, async ({ viewer, input: { id } }) => {
      const tender = await desk.reach(id, isPublic);
      const notice = await termsFor(tender, viewer);
      return {
        id,
        notice,
        text: notice.content?.body.text ?? null,
        upgrade: notice.upgrade,
        closesAt: closingOf(tender.published ?? {}),
        state: stateOf(tender),
        own: tender.userId === viewer.userId,
        ownReply: await replies.find(id, viewer.userId),
      };
    }),

    route(listEntrustmentReplies, async ({ viewer, input }) => {
      await desk.reach(input.id, (tender) => isPublic(tender) && tender.userId === viewer.userId);
      return replies.pageTo(input.id, input);
    }),

    route(
      replyToEntrustment,
      ({ viewer, input: { id, answers } }) =>
        desk.holding(id, isPublic, async (tender) => {
          if (tender.userId === viewer.userId)
            throw new Refusal('conflict', '不能响应自己发布的委托');
          if (stateOf(tender) !== 'open')
            throw new Refusal('conflict', '该委托已截止或已撤回，不再接受响应');
          await termsFor(tender, viewer);
          await replies.save(id, viewer.userId, checkedAnswers(replyFields, answers), clock.now());
          await people.tell(tender.userId, {
            // Once a day for each supplier, however often they change their reply.
            key: `reply:${id}:${viewer.userId}:${shanghaiDay(clock.now())}`,
            title: '您的委托收到供应商响应',
            body: tender.project,
            link: entrustmentPath(id),
          });
        }),
      ({ viewer, input }) => replies.find(input.id, viewer.userId),
    ),

    route(retractEntrustmentReply, ({ viewer, input }) => replies.remove(input.id, viewer.userId)),
  ];
}
