import type { Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';

export interface LowerLibs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  membership: Membership;
  notices: Notices;
  search: Search;
  subscriptions: Subscriptions;
}
