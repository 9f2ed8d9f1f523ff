import type { Clock } from '@tw/server-platform';
import type { Repositories } from '../storage/repositories';
import { mayLink, partOf, type Linkable } from './linking';
import { titleKeyOf } from './subject';

/** The stored notices that a tender of today, under this name, would form one project with. */
export const createNamesakes =
  (clock: Clock, { notices }: Repositories) =>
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
    const alike = await notices.withKeys('titleKey', [titleKey]);
    return alike.filter((notice) => mayLink(planned, partOf(notice)));
  };
