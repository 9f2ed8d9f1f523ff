import {
  deadlineName,
  shanghaiDay,
  startOfShanghaiDay,
  type Deadlines,
  type NoticeChange,
} from '@tw/contract';
import type { ProjectNotice } from './member';

/** What an amendment can change. */
export interface Terms {
  deadlines: Deadlines;
  budgetFen: number | null;
}

const midnightOf = (at: number) => startOfShanghaiDay(shanghaiDay(at));

/** The times that a notice sets. One already past when it appeared is a quotation, as is a known day without its hour. */
function timesSet({ facts, publishedAt }: ProjectNotice, before: Deadlines): Partial<Deadlines> {
  const set: Partial<Deadlines> = {};
  for (const name of deadlineName.options) {
    const [at, was] = [facts.deadlines[name], before[name]];
    if (at === null || (publishedAt !== null && at < midnightOf(publishedAt))) continue;
    if (was === null || at !== midnightOf(was)) set[name] = at;
  }
  return set;
}

/** Bids close when they are opened, so where the two were one moment, moving either moves both. */
function movedTogether(set: Partial<Deadlines>, before: Deadlines): Partial<Deadlines> {
  const moved = set.bids ?? set.opening;
  if (moved == null) return set;
  const together = before.bids === before.opening && before.bids !== null;
  const overtaken = before.opening !== null && before.opening < moved;
  return {
    ...(together && { bids: moved }),
    ...((together || overtaken) && { opening: moved }),
    ...set,
  };
}

/** What a later notice changes in the terms of a call. */
export function changesTo(
  before: Terms,
  notice: ProjectNotice,
  { budgetToo }: { budgetToo: boolean },
): NoticeChange[] {
  const times = movedTogether(timesSet(notice, before.deadlines), before.deadlines);
  const changes: NoticeChange[] = [];
  function propose(field: NoticeChange['field'], was: number | null, after?: number | null) {
    if (after != null && after !== was) changes.push({ field, before: was, after });
  }
  for (const name of deadlineName.options) propose(name, before.deadlines[name], times[name]);
  if (budgetToo) propose('budget', before.budgetFen, notice.facts.budgetFen);
  return changes;
}

export function changed(terms: Terms, changes: NoticeChange[]): Terms {
  const next = { deadlines: { ...terms.deadlines }, budgetFen: terms.budgetFen };
  for (const { field, after } of changes) {
    if (field === 'budget') next.budgetFen = after;
    else next.deadlines[field] = after;
  }
  return next;
}
