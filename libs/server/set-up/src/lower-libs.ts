import type { Insight } from '@tw/server-insight';
import type { UpToSearch } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';

export type LowerLibs = UpToSearch & { subscriptions: Subscriptions; insight: Insight };
