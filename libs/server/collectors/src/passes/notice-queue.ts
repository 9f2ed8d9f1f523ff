import type { Row } from '@tw/server-intake';
import { type Collector, CollectorStop, type Link } from '../readers/collector';
import type { LinksRepository } from './links.repository';

const oddPagesInARow = 3;
const maxAttempts = 5;

interface Needs {
  collector: Collector;
  links: LinksRepository;
  store(row: Row): Promise<unknown>;
}

/**
 * Fetches and stores the notices that the lists have shown. One odd page must not block those behind it,
 * so it waits for later runs, and in the end is stored as the list gave it. Several in a row are a new layout.
 */
export function createNoticeQueue({ collector, links, store }: Needs) {
  const faults: string[] = [];
  const tried = new Set<string>();
  let inARow = 0;

  async function collect(link: Link, attempts: number) {
    tried.add(link.url);
    let row: Row = link;
    try {
      row = await collector.notice(link);
      inARow = 0;
    } catch (error) {
      const ofThisPage =
        error instanceof CollectorStop && error.cause !== 'throttled' && error.cause !== 'captcha';
      if (!ofThisPage) throw error;
      faults.push(error.message);
      await links.setAttempts(link.url, attempts + 1);
      if (attempts === 0 && ++inARow === oddPagesInARow) throw error;
      if (attempts + 1 < maxAttempts) return;
    }
    await store(row);
    await links.markStored(link.url);
  }

  return {
    faults,
    async drain(which: 'new' | 'tried') {
      for (const { link, attempts } of await links.waiting(which)) {
        if (!tried.has(link.url)) await collect(link, attempts);
      }
    },
  };
}
