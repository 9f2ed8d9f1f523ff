import { every, handle } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import type { Desk } from '../cards/desk';
import { holidaysChanged } from '../holidays/holidays';
import { reminderTimes } from './reminder-times';
import { describeDate, scheduleOf, type ScheduledDate } from './schedule';

const isReturn = ({ name }: ScheduledDate) => name === 'depositReturn';
const lineOf = (date: ScheduledDate) =>
  describeDate(date) + (isReturn(date) ? '，已过期且尚未登记退还' : '');

export function reminderJobs({ platform: { clock }, cards, holidays, team, forEach, save }: Desk) {
  /** One message for all that fell due, even after an outage, and none for a date that has passed. */
  async function remind(card: Card) {
    const [since, now] = [card.remindAt, clock.now()];
    if (since === null || since > now) return;
    const days = await holidays.workingDays();
    const due = scheduleOf(card, days)
      .filter((date) => date.at > now || isReturn(date))
      .filter((date) => reminderTimes(date, days).some((time) => since <= time && time <= now));
    if (due.length > 0)
      await team.tell(card, due.every(isReturn) ? '保证金逾期' : '投标提醒', due.map(lineOf));
    await save({ ...card, remindAt: null });
  }

  return [
    every(minuteMs, 'bid-desk.remind', async () =>
      forEach(await cards.keysToRemindOf(clock.now()), remind),
    ),
    handle(holidaysChanged, async () => forEach(await cards.keys(), save)),
  ];
}
