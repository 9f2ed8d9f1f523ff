import {
  subscriptionTypes,
  type Right,
  type Rights,
  type SubscriptionState,
  type SubscriptionType,
} from '@tw/contract';

export function rightLackingFor(type: SubscriptionType, { granted }: Rights): Right | null {
  const { right } = subscriptionTypes[type];
  return right && !granted.includes(right) ? right : null;
}

/**
 * The oldest subscriptions take the level's places, and a member frees a place by pausing one.
 * Nothing of this is stored, so an expiry or a renewal takes effect at once.
 */
export function withStates<S extends { type: SubscriptionType; enabled: boolean }>(
  oldestFirst: readonly S[],
  rights: Rights,
) {
  let places = rights.subscriptions;
  function stateOf({ type, enabled }: S): SubscriptionState {
    if (rightLackingFor(type, rights)) return 'locked';
    if (!enabled) return 'off';
    return places-- > 0 ? 'active' : 'overLimit';
  }
  return oldestFirst.map((subscription) => ({ ...subscription, state: stateOf(subscription) }));
}
