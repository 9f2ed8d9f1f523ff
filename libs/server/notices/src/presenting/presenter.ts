import type { UpToMembership } from '@tw/server-membership';
import type { Repositories } from '../storage/repositories';
import type { Summaries } from './summaries';

/** What everything that shows notices to a member works with. */
export interface Presenter extends UpToMembership {
  repositories: Repositories;
  summaries: Summaries;
}
