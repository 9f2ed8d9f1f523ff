import { checkTimes, emptyFacts } from '@tw/notice-reader';
import {
  deadlineName,
  readingsOf,
  shanghaiDay,
  startOfShanghaiDay,
  type BidLot,
  type DeadlineName,
  type TermField,
} from '@tw/vocabulary';
import { withTerm } from './call-terms';

const midnightOf = (at: number) => startOfShanghaiDay(shanghaiDay(at));

/** An amendment often repeats the old deadline: a time before the amendment itself, or a known day without its hour. */
function setsTime(lot: BidLot, said: BidLot, name: DeadlineName, publishedAt: number | null) {
  const was = lot.deadlines[name];
  return readingsOf(said, name).some(
    (at) =>
      (publishedAt === null || at >= midnightOf(publishedAt)) &&
      (was === null || (at !== was && at !== midnightOf(was))),
  );
}

function withTimeOf(lot: BidLot, name: DeadlineName, said: BidLot, source: DeadlineName) {
  const field = `deadlines.${name}` as const;
  const doubt = said.doubts.find((one) => one.field === `deadlines.${source}`);
  return withTerm(lot, field, said.deadlines[source], doubt && { ...doubt, field });
}

/**
 * A time that is put off with another may in truth stand: a deposit that the notice repeats, and a
 * close of bids, which the reader gives with every new opening unless it is said to stay.
 */
function withFollower(lot: BidLot, name: DeadlineName, said: BidLot, lead: DeadlineName) {
  const [was, next] = [lot.deadlines[name], said.deadlines[lead]];
  const mayStand = name === 'bids' || (name === 'deposit' && was === said.deadlines.deposit);
  if (!mayStand || was === null || next === null || next < was)
    return withTimeOf(lot, name, said, lead);
  const field = `deadlines.${name}` as const;
  const readings = [was, next].map((value) => ({ value, words: null }));
  return withTerm(lot, field, null, { field, lot: lot.name, reason: 'rival', readings });
}

/** The lot with the times that a later notice sets, and those that move with them. */
export function withTimes(lot: BidLot, said: BidLot, publishedAt: number | null): BidLot {
  const set = deadlineName.options.filter((name) => setsTime(lot, said, name, publishedAt));
  const moved = set.reduce((next, name) => withTimeOf(next, name, said, name), lot);
  const lead = set.find((name) => name === 'bids' || name === 'opening');
  if (!lead) return moved;

  const earliest = Math.min(...readingsOf(said, lead));
  const wasWithBids = (name: DeadlineName) =>
    readingsOf(lot, name).some((at) => readingsOf(lot, 'bids').includes(at));
  const [bids, opening] = [readingsOf(lot, 'bids'), readingsOf(lot, 'opening')];
  // Bids close when they are opened, so where the two were one moment, moving either moves both.
  const follows = {
    bids: wasWithBids('opening') || bids.some((at) => at > earliest),
    opening: wasWithBids('opening') || opening.some((at) => at < earliest),
    deposit: wasWithBids('deposit') && (lead === 'bids' || wasWithBids('opening')),
  };
  return (['bids', 'opening', 'deposit'] as const)
    .filter((name) => follows[name] && !set.includes(name))
    .reduce((next, name) => withFollower(next, name, said, lead), moved);
}

/** New times can be in order by themselves and out of order with those that stand. */
export function withOrderChecked(lot: BidLot): BidLot {
  if (lot.suspended) return lot;
  return checkTimes({ ...emptyFacts(), deadlines: lot.deadlines }, null).reduce(
    (next, doubt) => withTerm(next, doubt.field as TermField, null, { ...doubt, lot: lot.name }),
    lot,
  );
}

/** Suspends the lot or lifts its suspension, which a new close of bids does by itself. */
export function withSuspension(lot: BidLot, said: BidLot, publishedAt: number | null): BidLot {
  if (said.suspended) return { ...lot, suspended: true };
  if (!lot.suspended) return lot;
  const isAhead = (at: number) => at >= midnightOf(publishedAt ?? 0);
  const closes = ['bids', 'opening'] as const;
  const isDated = closes.some((name) => readingsOf(said, name).some(isAhead));
  if (said.suspended === null && !isDated) return lot;
  // A close that passed during the suspension no longer holds.
  return closes
    .filter((name) => !readingsOf(lot, name).some(isAhead))
    .reduce<BidLot>((next, name) => withTerm(next, `deadlines.${name}`, null), {
      ...lot,
      suspended: false,
    });
}
