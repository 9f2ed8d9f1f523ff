import { paths } from '@tw/contract';
import {
  rangeFilters,
  upfrontKinds,
  type NoticeQuery,
  type PartyRole,
  type Right,
} from '@tw/vocabulary';
import { z } from 'zod';

export const subscriptionType = z.enum([
  'bidding',
  'upfront',
  'proposed',
  'owner',
  'rival',
  'agent',
]);
export type SubscriptionType = z.output<typeof subscriptionType>;

interface TypeTerms {
  label: string;
  right: Right | null;
  /** The roles in which a monitor watches its organisations. */
  roles: PartyRole[];
}

export const subscriptionTypes: Record<SubscriptionType, TypeTerms> = {
  bidding: { label: '招标订阅', right: null, roles: [] },
  upfront: { label: '前期项目订阅', right: 'upfrontSubscriptions', roles: [] },
  proposed: { label: '拟在建项目订阅', right: 'proposedSubscriptions', roles: [] },
  owner: { label: '业主监控', right: 'monitors', roles: ['owner'] },
  rival: { label: '对手监控', right: 'monitors', roles: ['candidate', 'winner'] },
  agent: { label: '代理监控', right: 'monitors', roles: ['agent'] },
};

/** The browser route of a subscription's matches. */
export const subscriptionPath = ({ id, type }: { id: number; type: SubscriptionType }) =>
  `${paths[`${type}Subscriptions`]}?monitorId=${id}`;

/** The type follows from the query, so that no type can stand in for one that needs a right. */
export function subscriptionTypeOf({ collection, parties, kinds }: NoticeQuery): SubscriptionType {
  if (collection === 'proposed') return 'proposed';
  const monitor = subscriptionType.options.find((type) =>
    parties.some(({ role }) => subscriptionTypes[type].roles.includes(role)),
  );
  const upfront = kinds.length > 0 && kinds.every((kind) => upfrontKinds.includes(kind));
  return monitor ?? (upfront ? 'upfront' : 'bidding');
}

/** Whether a query narrows the notices at all. Exclusions and dates alone do not make a subscription. */
export function narrowsNotices({ notWords: _, ignoredPhrases: __, ...query }: NoticeQuery) {
  const lists = Object.values(query).filter((value) => Array.isArray(value));
  return (
    lists.some((list) => list.length > 0) ||
    rangeFilters.some(({ min, max }) => query[min] || query[max])
  );
}
