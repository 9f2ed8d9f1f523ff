import type { Billing } from '@tw/server-billing';
import type { Insight } from '@tw/server-insight';
import type { Membership } from '@tw/server-membership';
import type { Messaging } from '@tw/server-messaging';
import type { Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { Subjects } from './contents/subjects';
import type { Allowance } from './orders/allowance';
import type { ReportsRepository } from './orders/reports.repository';

export interface LowerLibs {
  platform: Platform;
  messaging: Messaging;
  billing: Billing;
  membership: Membership;
  search: Search;
  insight: Insight;
}

export interface Parts extends LowerLibs {
  allowance: Allowance;
  reports: ReportsRepository;
  subjects: Subjects;
}
