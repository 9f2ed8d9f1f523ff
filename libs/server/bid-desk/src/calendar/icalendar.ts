import { bidCardPath, pageUrl } from '@tw/contract';
import { bidDateMark, bidStageLabels, nameBidDate } from '@tw/contract-bid-desk';
import type { Brand } from '@tw/server-platform';
import { addDays, shanghaiDay } from '@tw/vocabulary';
import { createEvents, type EventAttributes } from 'ics';
import { nameOfCard, type Card } from '../cards/card';
import { scheduleOf, type ScheduledDate } from '../dates/schedule';
import type { WorkingDays } from '../holidays/working-days';
import { foldByOctets } from './folding';

const partsOf = (day: string) => day.split('-').map(Number) as [number, number, number];

function spanOf({ at, allDay }: ScheduledDate) {
  if (!allDay) return { start: at, startInputType: 'utc', duration: { minutes: 15 } } as const;
  const day = shanghaiDay(at);
  return { start: partsOf(day), end: partsOf(addDays(day, 1)) };
}

function eventOf(card: Card, date: ScheduledDate, brand: Brand): EventAttributes {
  const link = pageUrl(brand, bidCardPath(card.id));
  return {
    ...spanOf(date),
    // With the same uid and a higher sequence, a calendar moves the event and keeps no old copy.
    uid: `card-${card.id}-${date.key}@${new URL(brand.origin).hostname}`,
    sequence: card.revision,
    title: `${nameBidDate(date)}${bidDateMark(date)}：${nameOfCard(card)}`.replace(/\s+/g, ' '),
    description: [bidStageLabels[card.stage], date.rule, link].filter(Boolean).join('\n'),
    transp: 'TRANSPARENT',
  };
}

export function icalendarOf(cards: Card[], days: WorkingDays, brand: Brand) {
  const events = cards.flatMap((card) =>
    scheduleOf(card, days)
      .filter(({ active }) => active)
      .map((date) => eventOf(card, date, brand)),
  );
  const { error, value } = createEvents(events, {
    productId: 'tender-workbench',
    calName: `${brand.name} 投标日程`,
  });
  if (value === null) throw new Error('The calendar could not be written.', { cause: error });
  return foldByOctets(value);
}
