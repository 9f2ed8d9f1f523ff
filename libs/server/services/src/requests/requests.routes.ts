import {
  answerServiceRequest,
  applyService,
  getQueuedRequest,
  getServiceRequest,
  listQueuedRequests,
  listServiceRequests,
  serviceForms,
  writeToServiceRequest,
} from '@tw/contract-services';
import { route } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { checkedAnswers } from '../checked-answers';
import type { Parts } from '../parts';
import { summaryOf, type Requests } from './requests';

/** Cancelling gives an allowance back, so the allowance alone would not bound a flood. */
const applications = { max: 20, windowMs: dayMs };

export const requestRoutes = ({ platform, stored, people }: Parts, requests: Requests) => [
  route(applyService, async ({ viewer, input: { service, answers, attachmentIds } }) => {
    const checked = checkedAnswers(serviceForms[service].fields, answers);
    const tooMany = `每天最多提交 ${applications.max} 份申请`;
    await platform.limits.spend(`services.apply.${viewer.userId}`, applications, tooMany);
    return requests.apply(viewer, service, checked, attachmentIds);
  }),

  route(listServiceRequests, async ({ viewer: { userId }, input }) => {
    const { total, items } = await stored.list({ userId }, input);
    return { total, items: items.map(summaryOf) };
  }),

  route(getServiceRequest, async ({ viewer, input }) =>
    requests.detailOf(await requests.reach(input.id, viewer, 'member')),
  ),

  route(writeToServiceRequest, ({ viewer, input }) =>
    requests.takeTurn(input.id, viewer, 'member', input),
  ),

  route(listQueuedRequests, async ({ viewer: { brand }, input }) => {
    const { total, items } = await stored.list({ brand }, input);
    return { total, items: await Promise.all(items.map(summaryOf).map(people.withApplicant)) };
  }),

  route(getQueuedRequest, async ({ viewer, input }) =>
    people.withApplicant(await requests.detailOf(await requests.reach(input.id, viewer, 'staff'))),
  ),

  route(
    answerServiceRequest,
    ({ viewer, input }) => requests.takeTurn(input.id, viewer, 'staff', input),
    // The log outlives the member's account, so it names a request by none of their words.
    async ({ viewer, input }) => {
      const { service, status } = await requests.reach(input.id, viewer, 'staff');
      return { about: `${serviceForms[service].name}申请`, status };
    },
  ),
];
