import type { Db } from '../collectors.migrations';
import type { Calendar } from '../passes/calendar';
import { countDays } from '../passes/day-counts';
import { createLinksRepository } from '../passes/links.repository';
import { createListsRepository } from '../passes/lists.repository';

const shownPages = 100;

/** What one source has listed and not read, and its recent days. */
export function createOwed(db: Db, source: string) {
  const links = createLinksRepository(db, source);
  const lists = createListsRepository(db, source);

  return {
    show: async (calendar: Calendar, now: number) => ({
      pages: (await links.owed(shownPages)).map(({ url, link, attempts, problem }) => ({
        url,
        title: link.title,
        attempts,
        problem,
      })),
      lists: (await lists.all()).flatMap(({ name, problem }) => (problem ? { name, problem } : [])),
      days: await countDays({ links, lists, calendar }, now),
    }),
    retryLists: lists.retryAll,
    async writeOff() {
      await links.writeOff();
      await lists.writeOff();
    },
  };
}
