import {
  bidDateMark,
  bidStage,
  formatBidDate,
  isTiedUp,
  nameBidDate,
  openBidStages,
  type BidDate,
  type BidDateName,
  type BidStage,
} from '@tw/contract-bid-desk';
import { grouped } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import { returnDateOf } from '../deposits/return-date';
import type { WorkingDays } from '../holidays/working-days';
import { moment } from './bid-date';
import { dateTermsOf, type DateTerm } from './date-terms';

export interface ScheduledDate extends BidDate {
  term: string;
  /** Tells apart the lots and the readings of one term, and stays the same when the date moves. */
  key: string;
  active: boolean;
  /** The reading before this one of a doubtful time, which is reminded of first. */
  after?: number;
}

const beforeBidding: BidStage[] = ['watching', 'deciding', 'preparing'];

const mattersAt: Record<BidDateName, BidStage[]> = {
  documents: beforeBidding,
  siteVisit: beforeBidding,
  questions: beforeBidding,
  deposit: beforeBidding,
  documentsObjection: beforeBidding,
  documentsChallenge: beforeBidding,
  bids: openBidStages,
  opening: openBidStages,
  candidatesObjection: ['submitted', 'lost'],
  resultChallenge: ['submitted', 'lost'],
  depositReturn: bidStage.options,
  own: [...openBidStages, 'won', 'lost'],
};

const timesOf = (dateTerm: DateTerm | undefined) =>
  dateTerm?.dates.map(({ at }) => at).join() ?? '';

/** Bids close when they are opened, so one date serves: the close, and once the bid is in, the opening. */
function isSpare({ name }: DateTerm, sameLot: DateTerm[], stage: BidStage) {
  const [bids, opening] = ['bids', 'opening'].map((wanted) =>
    timesOf(sameLot.find(({ term }) => term === wanted)),
  );
  if (stage === 'submitted') return name === 'bids' && opening !== '';
  return name === 'opening' && opening === bids;
}

/** Each term, with whether it matters at the card's stage. */
export function activeTermsOf(card: Card, days: WorkingDays) {
  const byLot = grouped(dateTermsOf(card, days), ({ lot }) => lot);
  return [...byLot.values()].flatMap((sameLot) =>
    sameLot.map((dateTerm) => ({
      ...dateTerm,
      active:
        mattersAt[dateTerm.name].includes(card.stage) && !isSpare(dateTerm, sameLot, card.stage),
    })),
  );
}

/** The names of these terms' lots, unless they are all the card's. */
export function lotsAmong({ proceedings }: Card, dateTerms: Pick<DateTerm, 'lot'>[]) {
  const lots = dateTerms.flatMap(({ lot }) => lot ?? []);
  return lots.length > 0 && lots.length < proceedings.lots.length ? { lots } : {};
}

/** Lots that share a date share its row, its reminder and its event. */
function datesOfTender(card: Card, days: WorkingDays): ScheduledDate[] {
  const alike = grouped(activeTermsOf(card, days), ({ term, dates, active }) =>
    JSON.stringify([term, dates, active]),
  );
  return [...alike.values()].flatMap((dateTerms) => {
    const { term, lot, dates, active } = dateTerms[0];
    const place = card.proceedings.lots.findIndex(({ name }) => name === lot);
    return dates.map((date, reading) => ({
      ...date,
      ...lotsAmong(card, dateTerms),
      term,
      key: term + (place > 0 ? `-lot${place}` : '') + (reading > 0 ? `-reading${reading}` : ''),
      active,
      after: dates[reading - 1]?.at,
    }));
  });
}

/** Every date of a card, in order. The page, the reminders and the calendar all read this. */
export function scheduleOf(card: Card, days: WorkingDays): ScheduledDate[] {
  const scheduled = (term: string, date: BidDate) => {
    return { ...date, term, key: term, active: mattersAt[date.name].includes(card.stage) };
  };
  const ofMembers = card.entered.dates.map(({ term, title, at }) =>
    scheduled(term, { ...moment('own', at), title }),
  );
  const ofDeposits = card.deposits.filter(isTiedUp).flatMap((deposit) => {
    const date = returnDateOf(card, deposit, days);
    return date ? scheduled(`deposit-${deposit.round}`, date) : [];
  });
  return [...datesOfTender(card, days), ...ofMembers, ...ofDeposits].sort((a, b) => a.at - b.at);
}

export const datesAhead = (schedule: ScheduledDate[], now: number) =>
  schedule.filter(({ active, at }) => active && at > now);

export const nextDateOf = (schedule: ScheduledDate[], now: number) =>
  datesAhead(schedule, now)[0] ?? null;

export const describeDate = (date: BidDate) =>
  `${nameBidDate(date)}：${formatBidDate(date)}${bidDateMark(date)}`;
