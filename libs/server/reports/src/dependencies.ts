import type { Insight } from '@tw/server-insight';
import type { UpToSearch } from '@tw/server-search';
import type { Subjects } from './contents/subjects';
import type { Allowance } from './orders/allowance';
import type { ReportsRepository } from './orders/reports.repository';

export interface LowerLibs extends UpToSearch {
  insight: Insight;
}

export interface Parts extends LowerLibs {
  allowance: Allowance;
  reports: ReportsRepository;
  subjects: Subjects;
}
