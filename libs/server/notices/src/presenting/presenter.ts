import type { Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Platform } from '@tw/server-platform';
import type { Repositories } from '../storage/repositories';
import type { Summaries } from './summaries';

/** What everything that shows notices to a member works with. */
export interface Presenter {
  platform: Platform;
  identity: Identity;
  membership: Membership;
  repositories: Repositories;
  summaries: Summaries;
}
