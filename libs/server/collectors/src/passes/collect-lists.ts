import type { Row } from '@tw/server-intake';
import type { Notices } from '@tw/server-notices';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { problem, type SourceProblem } from '../problems';
import { type Collector, CollectorStop, type StopCause } from '../readers/collector';
import { finished, type RunOutcome } from '../sources/run-outcome';
import type { Calendar } from './calendar';
import { thinDayProblems } from './day-counts';
import { dueLists } from './due-lists';
import type { LinksRepository } from './links.repository';
import type { ListsRepository } from './lists.repository';
import { createNoticeQueue, type NoticeQueue } from './notice-queue';
import { rereadOpenCalls, surveyEarlierLinks } from './open-calls';
import { type Reading, readList } from './read-list';

/** A pass goes once through every list, over as many runs as it takes. */
export interface Cursor {
  pass: number;
  previousStartedAt: number | null;
  /** Null between passes. */
  place: (Reading & { startedAt: number; list: string | null }) | null;
  /** Absent in a cursor from before the state of each list was kept. */
  knowsLists?: true;
}

export const firstCursor: Cursor = {
  pass: 1,
  previousStartedAt: null,
  place: null,
  knowsLists: true,
};

/** So many lists in a row that newly fail are a fault of the site, and it is left alone. */
const failingListsInARow = 5;
const listsKeptMs = 60 * dayMs;

interface Needs {
  collector: Collector;
  links: LinksRepository;
  lists: ListsRepository;
  storedPages: Notices['storedPages'];
  calendar: Calendar;
  settings: { quietHours: number; rechecks: number };
  signal?: AbortSignal;
  now(): number;
  save(cursor: Cursor): Promise<unknown>;
  store(row: Row): Promise<SourceProblem | null>;
}

/** Takes the pass from its cursor to its end. A list that is broken is noted as owed, and holds up no other. */
async function finishPass(cursor: Cursor, queue: NoticeQueue, needs: Needs) {
  const { collector, lists, save, now } = needs;
  const { pass, previousStartedAt, place } = cursor;
  const startedAt = place?.startedAt ?? now();
  const states = new Map((await lists.all()).map((state) => [state.name, state]));
  const resumed = place?.list ?? null;
  const { due, obsolete } = dueLists(collector, { startedAt, previousStartedAt }, states, resumed);
  const resumeAt = Math.max(
    0,
    due.findIndex(({ name }) => name === resumed),
  );

  const readings: (Reading & { isNew: boolean })[] = [];
  for (const list of due.slice(resumeAt)) {
    const before = states.get(list.name);
    const reading: Reading =
      place && list.name === resumed ? place : { page: 1, rowsOnPreviousPage: null };
    const moveTo = (moved: Reading) =>
      save({ ...cursor, place: { ...moved, startedAt, list: list.name } });
    const after = await readList(list, before, reading, {
      ...needs,
      ...needs.settings,

      pass,
      isFirst: !before?.isJoinable && (pass === 1 || cursor.knowsLists === true),
      async beforePage(moved) {
        await moveTo(moved);
        await queue.collectNew();
      },
    });
    await lists.save(after);
    readings.push({ ...reading, isNew: after.problem?.code !== before?.problem?.code });

    const failing = readings
      .slice(-failingListsInARow)
      .filter(({ cause, isNew }) => cause && isNew);
    if (failing.length === failingListsInARow && reading.cause && reading.flaw) {
      await moveTo({ page: 1, rowsOnPreviousPage: null });
      throw new CollectorStop(reading.cause, reading.flaw);
    }
  }

  for (const { name } of obsolete) await lists.remove(name);
  await lists.forgetBefore(shanghaiDay(now() - listsKeptMs));
  const next: Cursor = {
    pass: pass + 1,
    previousStartedAt: startedAt,
    place: null,
    knowsLists: true,
  };
  await save(next);
  return { next, readings };
}

/** One run of a site: its lists, the pages that are new or owed, and then its open calls. */
export async function collectLists(
  cursor: Cursor,
  wasStopped: boolean,
  needs: Needs,
): Promise<RunOutcome> {
  const queue = createNoticeQueue(needs);
  await surveyEarlierLinks(needs);
  const first = await finishPass(cursor, queue, needs);
  // A pass that was held up has not seen what came meanwhile.
  const isBehind = wasStopped && cursor.place && !first.readings.some(({ cause }) => cause);
  const { readings } = isBehind ? await finishPass(first.next, queue, needs) : first;
  await queue.collectNew();
  await queue.collectOwed();
  await rereadOpenCalls(needs, queue, needs.settings.rechecks).catch((error: unknown) => {
    // All that is new has been read by now, and the other calls keep their turn.
    if (!needs.signal?.aborted) throw error;
  });

  const { owed, breakage } = await queue.close();
  const outcome = finished([
    ...(await needs.lists.all()).flatMap((list) => list.problem ?? []),
    ...(owed.length > 0 ? [problem('owedPages', { count: owed.length })] : []),
    ...owed.flatMap((page) => page.problem ?? []).slice(0, 1),
    ...(await thinDayProblems(needs, needs.now())),
  ]);
  const reachedEnd = readings.length === 0 || readings.some(({ cause }) => !cause);
  const cause: StopCause | undefined =
    readings.find((reading) => reading.cause && (reading.isNew || !reachedEnd))?.cause ??
    (owed.length > 0 ? breakage?.cause : undefined);
  return { ...outcome, status: cause ?? outcome.status, reachedEnd };
}
