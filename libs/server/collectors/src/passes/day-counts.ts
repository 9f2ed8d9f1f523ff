import { addDays, hourMs, median, shanghaiDay, sumOf } from '@tw/vocabulary';
import { problem } from '../problems';
import type { Calendar } from './calendar';
import type { LinksRepository } from './links.repository';
import type { ListsRepository } from './lists.repository';

const shownDays = 14;
const comparedWeeks = [1, 2, 3, 4];
/** Below this, chance alone makes a thin day. */
const leastUsual = 10;
const thinShare = 0.3;
/** Sites go on entering a day's notices overnight. */
const lateMs = 9 * hourMs;

interface Needs {
  links: LinksRepository;
  lists: ListsRepository;
  calendar: Calendar;
}

/** The last fortnight, today first: what was found, what the site counts, and what that weekday usually brings. */
export async function countDays({ links, lists, calendar }: Needs, now: number) {
  const today = shanghaiDay(now);
  const found = await links.countByDay(addDays(today, -shownDays - 7 * comparedWeeks.length));
  const firstDay = shanghaiDay((await links.firstFoundAt()) ?? now);
  const counted = (await lists.all()).filter(({ total }) => total !== null);

  const days = Array.from({ length: shownDays }, (_, back) => addDays(today, -back));
  return days
    .filter((day) => day >= firstDay)
    .map((day) => {
      const totals = counted.filter((list) => list.day === day);
      const isWorked = calendar.isWorked(day);
      const earlier = comparedWeeks
        .map((weeks) => addDays(day, -7 * weeks))
        .filter((like) => isWorked && like >= firstDay && calendar.isWorked(like))
        .map((like) => found.get(like) ?? 0);
      const own = found.get(day) ?? 0;
      const usual = earlier.length > 0 ? Math.round(median(earlier) ?? 0) : null;
      const isOver = day < shanghaiDay(now - lateMs);
      return {
        day,
        isWorked,
        isOver,
        found: own,
        total: totals.length > 0 ? sumOf(totals, ({ total }) => total ?? 0) : null,
        usual,
        isThin: isOver && usual !== null && usual >= leastUsual && own < usual * thinShare,
      };
    });
}

/** A thin day is a fault until a working day brings its usual share again. */
export async function thinDayProblems(needs: Needs, now: number) {
  const days = await countDays(needs, now);
  const last = days.find(({ isOver, isWorked }) => isOver && isWorked);
  if (!last?.isThin) return [];
  const usual = last.usual ?? 0;
  const hasRecovered = days.some(({ day, found }) => day > last.day && found >= usual * thinShare);
  return hasRecovered ? [] : [problem('thinDay', { day: last.day, found: last.found, usual })];
}
