import type { BidDesk } from '@tw/server-bid-desk';
import type { UpToSearch } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';
import type { TriageRepository } from './triage.repository';

export interface LowerLibs extends UpToSearch {
  subscriptions: Subscriptions;
  bidDesk: BidDesk;
}

/** What every service of this lib is built from. */
export interface Dependencies extends LowerLibs {
  stored: TriageRepository;
}
