import type { Row } from '@tw/server-intake';
import {
  type Collector,
  CollectorStop,
  type NoticeList,
  type StopCause,
} from '../readers/collector';
import { problem } from '../problems';
import type { LinksRepository } from './links.repository';
import { createNoticeQueue } from './notice-queue';
import { finished } from '../sources/run-outcome';

/** A pass goes once through every list, over as many runs as it takes. */
export interface Cursor {
  pass: number;
  previousStartedAt: number | null;
  /** Null between passes. */
  place: Place | null;
}

interface Place {
  startedAt: number;
  /** Null before the first list. */
  list: string | null;
  page: number;
  rowsOnPreviousPage: number | null;
  gaps: string[];
  /** The fault of a list that stopped the last run. Met again, it is noted as a gap. */
  doubt?: string;
}

export const firstCursor: Cursor = { pass: 1, previousStartedAt: null, place: null };

/** A page may lack a few withdrawn notices. */
const fullEnough = 0.8;

const faultsOfOneList: StopCause[] = ['layout', 'partial', 'robots'];

interface Needs {
  collector: Collector;
  links: LinksRepository;
  cursor: Cursor;
  now: number;
  save(cursor: Cursor): Promise<unknown>;
  store(row: Row): Promise<unknown>;
}

/**
 * Goes on with the pass from its cursor. New notices push older ones onto later pages, so a resumed list
 * may repeat rows but never skips one; only rows from an earlier pass show that the rest is known.
 */
export async function collectLists({ collector, links, cursor, now, save, store }: Needs) {
  const queue = createNoticeQueue({ collector, links, store });
  const { pass, previousStartedAt } = cursor;
  const resumed: Place = cursor.place ?? {
    startedAt: now,
    list: null,
    page: 1,
    rowsOnPreviousPage: null,
    gaps: [],
  };
  const { startedAt, gaps } = resumed;
  const lists = collector.lists({ startedAt, previousStartedAt });

  async function walk(list: NoticeList, firstPage: number, rowsBefore: number | null) {
    const moveTo = (page: number, rowsOnPreviousPage: number | null, doubt = resumed.doubt) =>
      save({
        ...cursor,
        place: { startedAt, list: list.name, page, rowsOnPreviousPage, gaps, doubt },
      });

    /** Null where the list is given up: one that stays broken must not starve the others. */
    async function fetchPage(page: number, before: number | null) {
      try {
        return await list.page(page);
      } catch (error) {
        if (!(error instanceof CollectorStop) || !faultsOfOneList.includes(error.cause))
          throw error;
        if (error.message === resumed.doubt && lists.length > 1) {
          gaps.push(error.message);
          return null;
        }
        await moveTo(page, before, error.message);
        throw error;
      }
    }

    for (let page = firstPage, before = rowsBefore; ; page++) {
      await moveTo(page, before);
      await queue.drain('new');
      const fetched = await fetchPage(page, before);
      if (!fetched) return;
      const { links: found, last, cutOff } = fetched;
      if (before !== null && before < found.length * fullEnough) {
        const stop = new CollectorStop('partial', problem('shortPage', { list: list.name, page: page - 1, rows: before, next: found.length }));
const doubt = stop.message;
        if (doubt !== resumed.doubt) {
          await moveTo(page - 1, null, doubt);
          throw stop;
        }
        gaps.push(doubt);
      }
      const known = await links.add(found, pass);
      // The first pass has no earlier one to join up with: it takes what the site shows.
      const joinsUp = collector.newestFirst && (known > 0 || pass === 1);
      if (cutOff && !joinsUp) gaps.push(`${list.name} has more notices than its pages show`);
      if (last || (collector.newestFirst && known === found.length)) return;
      before = found.length;
    }
  }

  const resumeAt = lists.findIndex(({ name }) => name === resumed.list);
  for (const list of lists.slice(Math.max(0, resumeAt))) {
    await (list.name === resumed.list
      ? walk(list, resumed.page, resumed.rowsOnPreviousPage)
      : walk(list, 1, null));
  }
  await queue.drain('new');
  await queue.drain('tried');
  await save({ pass: pass + 1, previousStartedAt: startedAt, place: null });
  return finished([...gaps, ...queue.faults]);
}
