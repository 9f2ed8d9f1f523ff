import { listInbox, type Call, type InputOf } from '@tw/contract';
import {
  createSubscription,
  explainNoticeDelivery,
  listSubscriptions,
  type PushPlan,
} from '@tw/contract-subscriptions';
import type { StartOptions } from '@tw/server-platform/testing';
import type { NoticeQueryInput } from '@tw/vocabulary';
import { startSubscriptions } from './start-subscriptions';

type MemberOptions = Parameters<Awaited<ReturnType<typeof startSubscriptions>>['addMember']>[0];

/** A store with one member, a VIP unless said otherwise, and that member's usual calls. */
export async function startMember(who: MemberOptions = {}, options?: StartOptions) {
  const server = await startSubscriptions(options);
  const member = await server.addMember({ level: 'VIP会员', ...who });
  const ask = <C extends Call>(call: C, input: InputOf<C>) => server.call(call, input, member);

  return {
    ...server,
    member,
    ask,
    attempt: <C extends Call>(call: C, input: InputOf<C>) => server.reply(call, input, member),
    subscribe: async (query: NoticeQueryInput, push: Partial<PushPlan> = {}, name = '我的订阅') =>
      (await ask(createSubscription, { name, query, push })).id,
    own: async () =>
      Object.values((await ask(listSubscriptions, {})).byType)
        .flat()
        .sort((a, b) => a.id - b.id),
    inbox: async () =>
      (await ask(listInbox, { size: 100 })).items.filter(({ link }) =>
        /^\/(detail|subscribe)/.test(link ?? ''),
      ),
    verdictOn: (id: number) => ask(explainNoticeDelivery, { id }),
  };
}
