import { queuedRequestPath, requestPath } from '@tw/contract';
import {
  labelAnswers,
  serviceForms,
  type Answers,
  type RequestSide,
  type RequestStatus,
  type ServiceKind,
} from '@tw/contract-services';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { Parts } from '../parts';
import { assertTurn, type Turn } from './request-rules';
import type { StoredRequest } from './requests.repository';

const headlines: Record<RequestStatus | 'message', string> = {
  submitted: '待受理',
  accepted: '已受理',
  delivered: '已交付',
  declined: '未能受理，次数已退回',
  cancelled: '已被会员撤销',
  message: '有新留言',
};

export function summaryOf(request: StoredRequest) {
  const answers = labelAnswers(
    serviceForms[request.service].fields,
    JSON.parse(request.answers) as Answers,
  );
  return { ...request, answers, subject: answers[0]?.value ?? '' };
}

export function createRequests({ platform, stored, allowances, attachments, people }: Parts) {
  const { clock } = platform;

  /** A member reaches their own requests, and staff their brand's. */
  async function reach(id: number, viewer: Viewer, side: RequestSide) {
    const request = await stored.find(id);
    const reached =
      side === 'staff' ? request?.brand === viewer.brand : request?.userId === viewer.userId;
    if (!request || !reached) throw new Refusal('notFound', '申请不存在');
    return request;
  }

  async function detailOf(request: StoredRequest) {
    const files = await attachments.ofRequest(request.id);
    const entries = (await stored.entriesOf(request.id)).map(({ authorId, ...entry }) => ({
      ...entry,
      attachments: files
        .filter(({ entryId }) => entryId === entry.id)
        .map(({ id, name, size }) => ({ id, name, size })),
    }));
    return { ...summaryOf(request), entries };
  }

  /** Adds the turn to the request's history, and tells the other side. */
  async function record(
    request: StoredRequest,
    authorId: number,
    side: RequestSide,
    turn: Turn,
    handlerId?: number,
  ) {
    const { status, text } = turn;
    const at = clock.now();
    const entry = await stored.addEntry({
      requestId: request.id,
      side,
      authorId,
      status,
      text,
      at,
    });
    await attachments.bind(turn.attachmentIds, authorId, entry.id);
    await stored.update(request.id, { status, lastSide: side, updatedAt: at });

    const news = {
      key: `entry:${entry.id}`,
      title: `${serviceForms[request.service].name}申请${headlines[status ?? 'message']}`,
    };
    // Staff's inboxes outlive the member's account, so they get none of the member's words.
    if (side === 'member') {
      const link = queuedRequestPath(request.id);
      return people.tellStaff(
        request.brand,
        { ...news, body: `第 ${request.id} 号申请`, link },
        handlerId,
      );
    }
    const body = [summaryOf(request).subject, text].filter(Boolean).join('：');
    await people.tell(request.userId, { ...news, body, link: requestPath(request.id) });
  }

  return {
    reach,
    detailOf,

    apply: (viewer: Viewer, service: ServiceKind, answers: Answers, attachmentIds: number[]) =>
      platform.exclusively(`service-allowance:${viewer.accountId}`, async () => {
        await allowances.assertLeft(viewer, service);
        const { brand, accountId, userId } = viewer;
        const request = await stored.insert({
          brand,
          accountId,
          userId,
          service,
          answers: JSON.stringify(answers),
          status: 'submitted',
          lastSide: 'member',
          createdAt: clock.now(),
          updatedAt: clock.now(),
        });
        await record(request, userId, 'member', { status: 'submitted', text: '', attachmentIds });
        return request;
      }),

    takeTurn: (id: number, viewer: Viewer, side: RequestSide, turn: Turn) =>
      platform.exclusively(`service-request:${id}`, async () => {
        const request = await reach(id, viewer, side);
        const entries = await stored.entriesOf(id);
        assertTurn(request.status, entries.length, turn);
        const handlerId = entries.findLast((entry) => entry.side === 'staff')?.authorId;
        await record(request, viewer.userId, side, turn, handlerId);
      }),

    of: async (userId: number) => Promise.all((await stored.of(userId)).map(detailOf)),
  };
}

export type Requests = ReturnType<typeof createRequests>;
