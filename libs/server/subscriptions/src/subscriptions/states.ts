import { searchRights } from '@tw/contract';
import {
  subscriptionTypes,
  type SubscriptionState,
  type SubscriptionType,
} from '@tw/contract-subscriptions';
import type { Viewer } from '@tw/server-platform';
import type { NoticeQuery, Right, Rights } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import type { StoredSubscription } from './subscriptions.repository';

export function rightLackingFor(type: SubscriptionType, { granted }: Rights): Right | null {
  const needed = [subscriptionTypes[type].right, type === 'proposed' && searchRights.proposed];
  return needed.find((right) => right && !granted.includes(right)) || null;
}

export const lacksBidDesk = ({ fit }: NoticeQuery, { granted }: Rights) =>
  fit !== undefined && !granted.includes('bidDesk');

/**
 * A member's subscriptions with their states, and how many the rest of the team has. A team shares
 * the level's places: the main account's subscriptions take them first, the oldest first, and
 * pausing one frees its place. Nothing of this is stored, so an expiry or a renewal takes effect at once.
 */
export async function subscriptionsOf({ identity, notices, stored }: Dependencies, viewer: Viewer) {
  const { userId, accountId, rights } = viewer;
  const ofTeam: StoredSubscription[] = [];
  for (const id of await identity.seatedUserIds(accountId, rights.subAccounts))
    ofTeam.push(...(await stored.subscriptions.of(id)));

  let places = rights.subscriptions;
  function stateOf({ type, query, enabled }: StoredSubscription): SubscriptionState {
    if (rightLackingFor(type, rights) || lacksBidDesk(query, rights)) return 'locked';
    if (!enabled) return 'off';
    return places-- > 0 ? 'active' : 'overLimit';
  }
  const holdings = ofTeam.some(({ query }) => query.fit)
    ? await notices.holdingsOf(viewer)
    : undefined;
  const team = ofTeam.map((subscription) => ({
    ...subscription,
    state: stateOf(subscription),
    memberQuery: { ...subscription.query, holdings },
  }));
  const own = team.filter((subscription) => subscription.userId === userId);
  return { own, team, heldByTeam: ofTeam.length - own.length };
}
