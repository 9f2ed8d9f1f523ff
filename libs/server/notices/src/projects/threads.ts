import { maskValues, textMask } from '../presenting/masking';
import type { Repositories } from '../storage/repositories';
import { threadOf } from './thread';

/**
 * For libs that follow a call on a member's behalf, once they have checked that the member may see
 * it. Null where the notice is gone, and a merged one leads on. Titles and terms are masked, whoever will read them.
 */
export const createThreads =
  ({ notices, formerPages }: Repositories) =>
  async (wanted: number, lot: string | null) => {
    const id = await formerPages.idNow(wanted);
    const own = await notices.byIds([id]);
    const project = await notices.ofProjects(own.map(({ projectId }) => projectId));
    const mask = textMask([]);
    const thread = threadOf(
      project.map((notice) => ({ ...notice, title: mask(notice.title) })),
      id,
      lot,
    );
    return (
      thread && { ...thread, terms: maskValues(thread.terms, textMask(thread.call.facts.contacts)) }
    );
  };
