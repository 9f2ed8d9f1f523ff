import { call, forSupport, requestStatusLabels } from '@tw/contract';
import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { attachmentIds, serviceAttachment } from './attachments';
import { serviceKind } from './catalogue';
import { answers, labelledAnswers } from './form';

export type RequestStatus = keyof typeof requestStatusLabels;
export const requestStatus = z.enum(Object.keys(requestStatusLabels) as RequestStatus[]);

/** Where a request can go from each status. The member cancels; staff make the other moves. */
export const requestMoves: Record<RequestStatus, RequestStatus[]> = {
  submitted: ['accepted', 'declined', 'cancelled'],
  accepted: ['delivered', 'declined'],
  delivered: [],
  declined: [],
  cancelled: [],
};

/** A request that has ended so costs no allowance, and takes no more messages. */
export const voidStatuses: RequestStatus[] = ['declined', 'cancelled'];

const side = z.enum(['member', 'staff']);
export type RequestSide = z.output<typeof side>;

const requestSummary = z.object({
  id,
  service: serviceKind,
  subject: z.string(),
  status: requestStatus,
  /** Who wrote or acted last. */
  lastSide: side,
  createdAt: instant,
  updatedAt: instant,
});
export type RequestSummary = z.output<typeof requestSummary>;

const requestEntry = z.object({
  id,
  at: instant,
  side,
  /** The status that the request took with this entry; null for a plain message. */
  status: requestStatus.nullable(),
  text: z.string(),
  attachments: z.array(serviceAttachment),
});
export type RequestEntry = z.output<typeof requestEntry>;

const requestDetail = requestSummary.extend({
  answers: labelledAnswers,
  entries: z.array(requestEntry),
});
export type RequestDetail = z.output<typeof requestDetail>;

const message = z.object({
  id,
  text: z.string().trim().max(2000, '留言不能超过 2000 个字').default(''),
  attachmentIds,
});

export const applyService = call({
  method: 'POST',
  path: '/workbench/api/member/service/applyService',
  summary:
    "Applies for a service with the answers to its form, and uses one of the year's allowance",
  access: 'member',
  input: z.object({ service: serviceKind, answers, attachmentIds }),
  output: z.object({ id }),
});

export const listServiceRequests = call({
  method: 'GET',
  path: '/workbench/api/member/service/getApplicationRecordList',
  summary: "The member's requests, newest first",
  access: 'member',
  input: z.object({ ...paging, service: serviceKind.optional() }),
  output: page(requestSummary),
});

export const getServiceRequest = call({
  method: 'GET',
  path: '/workbench/api/service-requests/{id}',
  summary: "One of the member's requests, with its messages",
  access: 'member',
  input: z.object({ id }),
  output: requestDetail,
});

export const writeToServiceRequest = call({
  method: 'POST',
  path: '/workbench/api/service-requests/{id}/messages',
  summary:
    'Sends staff a message or files; with a status, cancels a request that is not yet accepted',
  access: 'member',
  input: message.extend({ status: z.literal('cancelled').optional() }),
});

/** Whose request or tender it is, for staff. */
export const applicant = z.object({
  userId: id,
  phone: z.string(),
  company: z.string().nullable(),
});
export type Applicant = z.output<typeof applicant>;

export const listQueuedRequests = call({
  method: 'GET',
  path: '/workbench/backend/service-requests',
  summary: "The brand's requests. Those that wait for staff come longest waiting first",
  ...forSupport,
  input: z.object({
    ...paging,
    service: serviceKind.optional(),
    /** `waiting` is any live request in which the member spoke last. */
    status: requestStatus.or(z.literal('waiting')).optional(),
  }),
  output: page(requestSummary.extend({ applicant })),
});

export const getQueuedRequest = call({
  method: 'GET',
  path: '/workbench/backend/service-requests/{id}',
  summary: "One of the brand's requests, with its messages",
  ...forSupport,
  input: z.object({ id }),
  output: requestDetail.extend({ applicant }),
});

export const answerServiceRequest = call({
  method: 'POST',
  path: '/workbench/backend/service-requests/{id}/messages',
  summary: 'Sends the member a message or files; with a status, accepts, delivers or declines',
  ...forSupport,
  audit: 'service-request.answer',
  input: message.extend({ status: requestStatus.exclude(['submitted', 'cancelled']).optional() }),
});
