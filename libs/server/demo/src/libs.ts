import type { BidDesk } from '@tw/server-bid-desk';
import type { Insight } from '@tw/server-insight';
import type { Intake } from '@tw/server-intake';
import type { Gate } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';

export interface Libs extends UpToSearch {
  gate: Gate;
  intake: Intake;
  subscriptions: Subscriptions;
  insight: Insight;
  bidDesk: BidDesk;
}
