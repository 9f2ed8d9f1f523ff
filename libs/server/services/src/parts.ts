import { createAllowances } from './allowances/allowances';
import { createAttachments } from './attachments/attachments';
import { createRepliesRepository } from './entrustments/replies.repository';
import type { LowerLibs } from './lower-libs';
import { createPeople } from './people';
import { createRequestsRepository } from './requests/requests.repository';
import { createPublisher } from './tenders/publisher';
import { createTendersRepository } from './tenders/tenders.repository';

/** What this lib's routes share. */
export function createParts(lower: LowerLibs) {
  const { platform, notices } = lower;
  const stored = createRequestsRepository(platform.tables());
  const tenders = createTendersRepository(platform.tables(), notices.lookups);
  return {
    platform,
    stored,
    tenders,
    people: createPeople(lower),
    allowances: createAllowances(lower, stored),
    attachments: createAttachments(platform),
    replies: createRepliesRepository(platform.tables()),
    publisher: createPublisher(lower, tenders),
  };
}

export type Parts = ReturnType<typeof createParts>;
