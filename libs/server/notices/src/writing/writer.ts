import type { Platform } from '@tw/server-platform';
import type { Repositories } from '../storage/repositories';
import type { Refresh } from './refresh';
import type { WriteLock } from './write-lock';

/** What everything that changes notices works with. */
export interface Writer {
  platform: Platform;
  repositories: Repositories;
  lock: WriteLock;
  refresh: Refresh;
}
