import { shanghaiDayNumber, type DeadlineName } from '@tw/vocabulary';
import type { DatedMention } from './dated-mentions';
import type { Step } from './deadline-labels';

/** Each deadline's readings: one where it is stated, and more where the notice contradicts itself. */
export type Timetable = Record<DeadlineName, DatedMention[]>;

const isSameDay = (a: DatedMention, b: DatedMention) =>
  shanghaiDayNumber(a.value) === shanghaiDayNumber(b.value);

/** The different times that have the best label, the earliest first. */
function leading(mentions: DatedMention[]): DatedMention[] {
  if (mentions.length < 2) return mentions;
  const top = Math.max(...mentions.map(({ score }) => score));
  const best = mentions.filter(({ score }) => score === top);
  // A day alone does not contradict an hour of that day.
  const exact = best.filter(
    (one) => one.hasHour || !best.some((o) => o.hasHour && isSameDay(o, one)),
  );
  return exact
    .filter((one) => exact.find(({ value }) => value === one.value) === one)
    .sort((a, b) => a.value - b.value);
}

/** Of several ways or steps, the one that closes first is the one that shuts a bidder out. */
const earliest = (...readings: DatedMention[][]) =>
  readings
    .flat()
    .sort((a, b) => a.value - b.value)
    .slice(0, 1);

/** `isPrequalification` makes the close of applications the deadline, even where that of bids is given. */
export function timetableOf(mentions: DatedMention[], isPrequalification: boolean): Timetable {
  const of = (step: Step) => leading(mentions.filter((mention) => mention.step === step));
  const [stated, opening, application] = [of('bids'), of('opening'), of('application')];
  const applies = application.length > 0 && (isPrequalification || stated.length === 0);
  const closing = applies ? application : stated;

  // By law bids are opened at the moment that they close, so many notices give only the opening.
  const [close] = closing;
  const opensThen = opening.filter((one) =>
    closing.length > 1
      ? closing.some(({ value }) => value === one.value)
      : !close || (!close.hasHour && isSameDay(close, one)),
  );
  const isSettledByOpening = opensThen.length > 0 && closing.length < 2;
  const bids = isSettledByOpening ? opensThen : closing;

  /** A last day with no hour ends when bids close, if they close that day. */
  const byClose = (readings: DatedMention[]) =>
    readings.map((one) => {
      const [first] = bids;
      const isCut =
        first &&
        !(one.hasHour && first.hasHour) &&
        isSameDay(one, first) &&
        one.value > first.value;
      return isCut ? { ...one, value: first.value } : one;
    });

  return {
    documents: byClose(earliest(of('documents'), of('signUp'), applies ? [] : application)),
    siteVisit: earliest(of('siteVisit')),
    questions: byClose(earliest(of('questions'))),
    deposit: earliest(of('deposit')),
    bids,
    opening: opening.map((one) =>
      !one.hasHour && close && isSameDay(one, close) ? { ...one, value: close.value } : one,
    ),
  };
}
