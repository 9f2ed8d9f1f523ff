import type { UpToSearch } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';

export interface LowerLibs extends UpToSearch {
  subscriptions: Subscriptions;
}
