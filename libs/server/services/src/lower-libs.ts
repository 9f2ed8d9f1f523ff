import type { Intake } from '@tw/server-intake';
import type { UpToSearch } from '@tw/server-search';

export interface LowerLibs extends UpToSearch {
  intake: Intake;
}
