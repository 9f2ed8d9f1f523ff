import { subscriptionTypes, type SubscriptionType } from '@tw/contract-subscriptions';
import { emptyQuery } from '@tw/notice-screens';
import { describeQuery, upfrontKinds, type NoticeQuery } from '@tw/vocabulary';

const maxNameLength = 40;

export const blankQuery = (type: SubscriptionType): NoticeQuery => ({
  ...emptyQuery(type === 'proposed' ? 'proposed' : 'notice'),
  kinds: type === 'upfront' ? upfrontKinds : [],
});

/** A search's dates would shut out the very notices that a subscription waits for. */
export const withoutDates = (query: NoticeQuery): NoticeQuery => ({
  ...query,
  publishedFrom: undefined,
  publishedTo: undefined,
});

export const watchedNames = ({ parties }: NoticeQuery, type: SubscriptionType) => [
  ...new Set(
    parties
      .filter(({ role }) => subscriptionTypes[type].roles.includes(role))
      .map(({ name }) => name),
  ),
];

/** A rival is watched both as a candidate and as a winner. */
export function watching(query: NoticeQuery, type: SubscriptionType, names: string[]): NoticeQuery {
  const { roles } = subscriptionTypes[type];
  const others = query.parties.filter(({ role }) => !roles.includes(role));
  return {
    ...query,
    parties: [...others, ...names.flatMap((name) => roles.map((role) => ({ role, name })))],
  };
}

export function suggestedName(query: NoticeQuery, type: SubscriptionType) {
  const subjects = [...watchedNames(query, type), ...query.keywords, ...query.anyWords];
  const lead = subjects.slice(0, 3).join('、') + (subjects.length > 3 ? '等' : '');
  return (lead || describeQuery(query).join(' ')).slice(0, maxNameLength);
}
