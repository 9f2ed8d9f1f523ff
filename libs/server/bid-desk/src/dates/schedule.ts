import {
  bidDateLabels,
  bidDateMark,
  deadlineName,
  formatBidDate,
  isTiedUp,
  openBidStages,
  type BidDate,
  type BidDateName,
  type BidStage,
} from '@tw/contract';
import type { Card } from '../cards/card';
import { returnDateOf } from '../deposits/return-date';
import type { WorkingDays } from '../holidays/working-days';
import { moment } from './bid-date';
import { statutoryDates } from './statutory';

export interface ScheduledDate extends BidDate {
  /** Stays the same when the date moves. */
  key: string;
  active: boolean;
}

const beforeBidding: BidStage[] = ['watching', 'deciding', 'preparing'];

const mattersAt: Partial<Record<BidDateName, BidStage[]>> = {
  documents: beforeBidding,
  questions: beforeBidding,
  documentsObjection: beforeBidding,
  documentsChallenge: beforeBidding,
  bids: openBidStages,
  opening: openBidStages,
  candidatesObjection: ['submitted', 'lost'],
  resultChallenge: ['submitted', 'lost'],
};

/** Every date of a card, in order. The page, the reminders and the calendar all read this. */
export function scheduleOf(card: Card, days: WorkingDays): ScheduledDate[] {
  const { course, stage, regime } = card;
  const { deadlines } = course;
  const stated = deadlineName.options.flatMap((name) =>
    deadlines[name] === null ? [] : moment(name, deadlines[name]),
  );
  // Bids close when they are opened, so one date serves: the close, and once the bid is in, the opening.
  const spare = stage === 'submitted' ? 'bids' : 'opening';
  const hasSpare =
    stage === 'submitted' ? deadlines.opening !== null : deadlines.opening === deadlines.bids;

  const ofTender = [...stated, ...statutoryDates(course, regime, days)].map((date) => ({
    key: date.name,
    ...date,
    active: !!mattersAt[date.name]?.includes(stage) && !(hasSpare && date.name === spare),
  }));
  const ofDeposits = card.deposits.filter(isTiedUp).flatMap((deposit) => {
    const date = returnDateOf(card, deposit, days);
    return date ? { ...date, key: `deposit-${deposit.round}`, active: true } : [];
  });
  return [...ofTender, ...ofDeposits].sort((a, b) => a.at - b.at);
}

export const nextDateOf = (schedule: ScheduledDate[], now: number) =>
  schedule.find(({ active, at }) => active && at > now) ?? null;

export const describeDate = (date: BidDate) =>
  `${bidDateLabels[date.name]}：${formatBidDate(date)}${bidDateMark(date)}`;
