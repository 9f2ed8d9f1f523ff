import { addDays, shanghaiDay } from '@tw/vocabulary';
import { problem, type SourceProblem } from '../problems';
import {
  type Collector,
  CollectorStop,
  type Link,
  type NoticeList,
  type StopCause,
} from '../readers/collector';
import type { Calendar } from './calendar';
import { type LinksRepository, listedDay } from './links.repository';
import type { ListState } from './lists.repository';
import { judgeFirstPage } from './stale-page';

/** How far a list has been read, and what it has shown so far. It is saved at every page. */
export interface Reading {
  /** The part of a divided list that is being read. */
  part?: string;
  page: number;
  rowsOnPreviousPage: number | null;
  /** The least total that the site has given, since a list grows while it is read. */
  total?: number;
  /** Of a divided list: the sum of its parts' totals. */
  partsTotal?: number;
  /** It has come to links that an earlier pass found. */
  hasJoined?: boolean;
  firstPage?: ReturnType<typeof judgeFirstPage>;
  flaw?: SourceProblem;
  /** Set where the flaw is a wrong answer, which may be right next time. */
  cause?: StopCause;
}

/** A page may lack a few withdrawn notices. */
const fullEnough = 0.8;
const faultsOfOneList: StopCause[] = ['layout', 'partial', 'robots'];
/** Fewer notices than this may all be withdrawn, or on other sites, by chance. */
const leastToMiss = 3;
const lateEntryDays = 10;

/**
 * A site may enter a notice late, under its own date and so below pages of known ones. A list's first reading
 * of the day therefore goes back to this day, and so does the one after a reading that failed.
 */
function lookBackDay(before: ListState | undefined, now: number) {
  if (!before) return null;
  const lastRead = shanghaiDay(before.readAt);
  return before.retry === 1 || lastRead < shanghaiDay(now)
    ? addDays(lastRead, -lateEntryDays)
    : null;
}

interface Needs {
  links: LinksRepository;
  calendar: Calendar;
  quietHours: number;
  collector: Collector;
  pass: number;
  /** No earlier reading is there to join up with, so it takes what the site shows. */
  isFirst: boolean;
  now(): number;
  beforePage(reading: Reading): Promise<void>;
}

/**
 * Reads a list to its end, or to what is known. New notices push older ones onto later pages, so a resumed
 * list may repeat rows but never skips one; only rows from before its last whole reading show that the rest
 * is known.
 */
export async function readList(
  list: NoticeList,
  before: ListState | undefined,
  reading: Reading,
  { links, collector, pass, now, ...needs }: Needs,
) {
  const { newestFirst } = collector;
  const isRetried = !newestFirst || before?.retry === 1;
  const knownBefore = (isRetried && before?.owedFromPass) || pass;

  /** Whether the rest of the list is known. */
  async function take(found: Link[], name: string) {
    const known = await links.add(found, { list: name, pass, now: now() });
    const [first] = found;
    if (first && found.length >= leastToMiss && found.every(collector.isElsewhere))
      reading.flaw ??= problem('elsewhere', { list: name, host: new URL(first.url).host });
    if (!newestFirst) return false;
    const isOld = (link?: Link) => (known.get(link?.url ?? '')?.pass ?? pass) < knownBefore;
    // A known row on top may be a pinned one.
    reading.hasJoined ||= isOld(found.at(-1));
    if (reading.page === 1) {
      const newestBefore = before?.newestDay ?? null;
      reading.firstPage = judgeFirstPage(found, { ...needs, now: now(), newestBefore });
    }
    const isSettled = (link: Link) => isOld(link) && !known.get(link.url)?.isMended;
    const backTo = lookBackDay(before, now());
    // A row with no date counts from the day on which it was found.
    const isRecent = (link: Link) =>
      backTo !== null && (listedDay(link, now()) ?? known.get(link.url)?.day ?? '') >= backTo;
    if (reading.firstPage?.wentBack) return true;
    return found.every(isSettled) && !found.slice(-1).some(isRecent);
  }

  /** Whether the list or the part has more than it shows. */
  async function walk({ name, ...pages }: NoticeList) {
    for (; ; reading.page++) {
      await needs.beforePage(reading);
      const {
        links: found,
        last,
        cutOff = false,
        total,
        unlinked,
      } = await pages.page(reading.page);
      if (unlinked) reading.flaw ??= problem('unlinked', { list: name, title: unlinked });
      const { page, rowsOnPreviousPage: rows } = reading;
      if (rows !== null && rows < found.length * fullEnough) {
        reading.flaw = problem('shortPage', {
          list: name,
          page: page - 1,
          rows,
          next: found.length,
        });
        reading.cause = 'partial';
      }
      if (!newestFirst && total !== undefined && (page === 1 || total < (reading.total ?? 0)))
        reading.total = total;
      if ((await take(found, name)) || last) return cutOff;
      reading.rowsOnPreviousPage = found.length;
    }
  }

  async function compareWithTotal(name: string) {
    const { total = 0 } = reading;
    const found = await links.countOf(name);
    if (found < total) reading.flaw ??= problem('belowTotal', { list: name, found, total });
  }

  const overflows = () => (reading.flaw ??= problem('overflow', { list: list.name }));

  /** A notice may be in no part. So the parts count as the whole only if they hold all that the whole has shown. */
  async function readParts(parts: NoticeList[]) {
    const resumeAt = parts.findIndex(({ name }) => name === reading.part);
    for (const part of parts.slice(Math.max(0, resumeAt))) {
      if (part.name !== reading.part)
        Object.assign(reading, { part: part.name, page: 1, rowsOnPreviousPage: null });
      if (await walk(part)) overflows();
      await compareWithTotal(part.name);
      reading.partsTotal = (reading.partsTotal ?? 0) + (reading.total ?? 0);
    }
    if (parts.length === 0 || (await links.countOf(list.name)) > 0) overflows();
  }

  try {
    const isCutOff = reading.part !== undefined || (await walk(list));
    if (newestFirst) {
      if (!reading.hasJoined && !needs.isFirst && !reading.firstPage?.wentBack) overflows();
    } else if (isCutOff) {
      if (!reading.part && (await links.countOf(list.name)) === 0) overflows();
      await readParts(list.parts?.() ?? []);
    } else if (reading.page === 1 && !reading.total && (before?.total ?? 0) >= leastToMiss) {
      throw new CollectorStop(
        'partial',
        problem('emptied', { list: list.name, total: before?.total ?? 0 }),
      );
    } else {
      await compareWithTotal(list.name);
    }
  } catch (error) {
    if (!(error instanceof CollectorStop) || !faultsOfOneList.includes(error.cause)) throw error;
    Object.assign(reading, { flaw: error.problem, cause: error.cause });
  }
  return stateAfter(list, before, reading, { pass, isRetried, now: now() });
}

/** What a reading did not come back to stays owed. A stale list owes nothing that is known of. */
function stateAfter(
  { name, day }: NoticeList,
  before: ListState | undefined,
  { flaw, cause, firstPage, total, partsTotal = 0, part }: Reading,
  { pass, isRetried, now }: { pass: number; isRetried: boolean; now: number },
): ListState {
  const blank = { total: null, isJoinable: 0, newestDay: null, owedFromPass: null, retry: 0 };
  const kept = { ...blank, problem: null, ...before, name, day: day ?? null, readAt: now };
  const owing = { owedFromPass: kept.owedFromPass ?? pass, retry: Number(cause !== undefined) };
  if (flaw && cause) return { ...kept, ...owing, problem: flaw };

  const read = {
    ...kept,
    total: part ? Math.max(partsTotal, kept.total ?? 0) : (total ?? null),
    isJoinable: 1,
    newestDay: firstPage?.wentBack ? kept.newestDay : (firstPage?.newest ?? null),
  };
  if (flaw) return { ...read, ...owing, problem: flaw };
  if (kept.owedFromPass !== null && (!isRetried || firstPage?.wentBack)) return read;
  const isStale = firstPage?.wentBack || firstPage?.isIdle;
  const stale = isStale ? problem('stale', { list: name, day: firstPage.newest }) : null;
  return { ...read, owedFromPass: null, retry: 0, problem: stale };
}
