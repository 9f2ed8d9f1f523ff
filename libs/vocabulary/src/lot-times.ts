import type { BidLot } from './lots';
import type { Deadlines } from './notice-facts';
import { deadlineName, type DeadlineName, type NoticeKind } from './notice-terms';
import { dayMs, shanghaiDay, startOfShanghaiDay } from './shanghai-time';

type TimedLot = Pick<BidLot, 'name' | 'deadlines' | 'doubts' | 'suspended'>;

/** Every time that a deadline may have: one where it is stated, and none where it is unknown. */
export function readingsOf({ deadlines, doubts }: TimedLot, name: DeadlineName): number[] {
  const stated = deadlines[name];
  if (stated !== null) return [stated];
  const doubt = doubts.find(({ field }) => field === `deadlines.${name}`);
  return doubt?.readings.map(({ value }) => value) ?? [];
}

/** When a lot takes no more bids by any reading. Null where that is unknown, or the lot is suspended. */
export function closeOfLot(lot: TimedLot) {
  if (lot.suspended) return null;
  const bids = readingsOf(lot, 'bids');
  const readings = bids.length > 0 ? bids : readingsOf(lot, 'opening');
  return readings.length > 0 ? Math.max(...readings) : null;
}

/** When the last lot closes. Null unless that is known of them all. */
export function closeOfLots(lots: TimedLot[]) {
  const closes = lots.map(closeOfLot).filter((at) => at !== null);
  return closes.length === lots.length ? Math.max(...closes) : null;
}

/** Open while any lot is, and closed only once every lot is known to be. */
export function stateOfLots(lots: TimedLot[], now: number) {
  if (lots.some((lot) => now < (closeOfLot(lot) ?? -Infinity))) return 'open';
  if (lots.some(({ suspended }) => suspended)) return 'suspended';
  return closeOfLots(lots) === null ? null : 'closed';
}

/** Platforms repost calls that have closed. Their times are right, and the day of publication is in doubt. */
export function isPostedLate(
  kind: NoticeKind,
  publishedAt: number | null,
  closesAt: number | null,
) {
  if (publishedAt === null || closesAt === null) return false;
  const isCall = kind === 'tender' || kind === 'prequalification';
  // A close with no hour is held as its day's start.
  const hasHour = closesAt > startOfShanghaiDay(shanghaiDay(closesAt));
  return isCall && closesAt + (hasHour ? 0 : dayMs - 1) < publishedAt;
}

/** To miss the site visit or the time for questions shuts nobody out. */
const barriers: DeadlineName[] = ['documents', 'deposit', 'bids', 'opening'];

/** The next moment that can shut a bidder out. `lot` is given unless it is that of every lot. */
export function nextDeadlineOf(lots: TimedLot[], now: number) {
  const ahead = lots
    .filter((lot) => !lot.suspended && now < (closeOfLot(lot) ?? Infinity))
    .flatMap((lot) =>
      barriers.flatMap((name) =>
        readingsOf(lot, name).flatMap((at) => (at > now ? { name, at, lot } : [])),
      ),
    );
  const [next] = ahead.sort((a, b) => a.at - b.at);
  if (!next) return null;
  const { name, at, lot } = next;
  const isShared = lots.every((one) => !one.suspended && readingsOf(one, name).includes(at));
  return {
    name,
    at,
    ...(!isShared && lot.name !== null && { lot: lot.name }),
    ...(lot.deadlines[name] === null && { doubtful: true }),
  };
}

/** A notice's own deadlines: of each kind the earliest that is ahead among its lots, else the last. */
export function deadlinesOfLots(lots: TimedLot[], now = -Infinity): Deadlines {
  const running = lots.filter(({ suspended }) => !suspended);
  const timeOf = (name: DeadlineName) => {
    const times = running.flatMap(({ deadlines }) => deadlines[name] ?? []).sort((a, b) => a - b);
    return times.find((at) => at > now) ?? times.at(-1) ?? null;
  };
  return Object.fromEntries(deadlineName.options.map((name) => [name, timeOf(name)])) as Deadlines;
}
