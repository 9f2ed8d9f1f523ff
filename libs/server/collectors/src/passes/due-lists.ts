import { addDays, dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Collector, NoticeList } from '../readers/collector';
import type { ListState } from './lists.repository';

const owedDays = 30;
/** A day is read once more at these ages, for what a site enters late or after an outage of its own. */
const secondLookDays = [4, 10];

/**
 * The lists of a pass: the reader's own, and those of earlier days that are owed or due for a second look.
 * `obsolete` are the owed ones that the source's settings no longer name.
 */
export function dueLists(
  collector: Collector,
  pass: Parameters<Collector['lists']>[0],
  states: Map<string, ListState>,
  resumedList: string | null,
) {
  const { startedAt, previousStartedAt } = pass;
  const usual = new Set(collector.lists(pass).map(({ name }) => name));
  const longAgo = previousStartedAt && Math.min(previousStartedAt, startedAt - owedDays * dayMs);
  const all = collector.lists({ startedAt, previousStartedAt: longAgo });
  const retried = [...states.values()].filter(({ retry }) => retry === 1);

  function isDue({ name, day = '' }: NoticeList) {
    const state = states.get(name);
    if (usual.has(name) || name === resumedList) return true;
    if (!state) return retried.some((other) => other.day === day);
    const looks = secondLookDays.map((age) => addDays(day, age));
    return (
      state.retry === 1 ||
      looks.some((look) => shanghaiDay(state.readAt) < look && look <= shanghaiDay(startedAt))
    );
  }

  const names = new Set(all.map(({ name }) => name));
  const days = new Set(all.map(({ day }) => day ?? null));
  const obsolete = retried.filter(({ name, day }) => !names.has(name) && days.has(day));
  return { due: all.filter(isDue), obsolete };
}
