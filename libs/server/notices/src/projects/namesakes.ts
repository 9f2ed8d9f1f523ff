import type { Platform } from '@tw/server-platform';
import { mayLink, partOf, type Linkable } from './linking';
import { titleKeyOf } from './subject';

/** The stored notices that a tender of today, under this name, would form one project with. */
export const createNamesakes =
  ({ db, clock }: Platform) =>
  async (tender: Pick<Linkable, 'title' | 'buyer' | 'province' | 'city'>) => {
    const titleKey = titleKeyOf(tender.title);
    const planned = partOf({
      ...tender,
      id: 0,
      collection: 'notice',
      kind: 'tender',
      publishedAt: clock.now(),
      titleKey,
      numberKey: null,
    });
    const alike = await db
      .selectFrom('notices')
      .select(['id', 'collection', 'title', 'kind', 'publishedAt', 'province', 'city', 'buyer'])
      .select(['titleKey', 'numberKey'])
      .where('titleKey', '=', titleKey)
      .execute();
    return alike.filter((notice) => mayLink(planned, partOf(notice)));
  };
