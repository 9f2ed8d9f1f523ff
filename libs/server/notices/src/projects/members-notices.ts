import { memberOrigin } from '@tw/contract';
import type { LooseNotice } from '../catalogue/stored-notice';
import { hashOf } from '../storage/hash-of';
import type { Repositories } from '../storage/repositories';

const keyPrefix = 'member ';

export const isMembers = ({ titleKey }: Pick<LooseNotice, 'titleKey'>) =>
  titleKey.startsWith(keyPrefix);

/**
 * Nobody has verified what a member publishes, so it must not move or end a collected project, nor
 * lend it its own dates. Its notices get keys that only the same tender's others have.
 */
export async function withMembersApart({ batches }: Repositories, notices: LooseNotice[]) {
  const leadIds = notices.map(({ leadRecordId }) => leadRecordId);
  const fromMembers = await batches.recordsFrom(memberOrigin, leadIds);
  return notices.map((notice) => {
    if (!fromMembers.has(notice.leadRecordId)) return notice;
    const key = keyPrefix + (notice.numberKey ?? notice.id);
    return { ...notice, titleKey: key, numberKey: key, digest: hashOf([notice.digest, key]) };
  });
}
