import { dayMs, type DeadlineName } from '@tw/contract';
import type { Found } from '../sheet/found';
import { best, type Ranked } from '../sheet/ranking';
import type { Hit, Sheet } from '../sheet/sheet';
import { type Meaning, meaningsOf } from './deadline-labels';
import { dateStart, endOfDayMs, timeAt } from './written-times';

const replacement = /(?:[变更修]?[更改正]|调整|延[期长]|推迟|顺延)(?:为|至|到|后)|现/;

/** All that stands between the old time and the new one in a table of changes. */
const timeTrailer = /^(?:\([^()]{1,10}\)|北京时间|[\s整止前秒,。;])*$/;

const closingTime = /(?:截止|结束)时间:$/;

const openingTime = /(?<![及和].{0,2})(?:开始|起始)时间[:为]$/;
const openEnded = /^(?:起|至|到|开始)/;

/** A date this far from publication has a mistyped year, and would keep a notice open for ever. */
const furthestMs = 300 * dayMs;

type Dated = Record<DeadlineName, Ranked<number>[]>;

function datedMentions(sheet: Sheet, dates: Hit[], isAmendment: boolean): Dated {
  const found: Dated = {
    documents: [],
    siteVisit: [],
    questions: [],
    deposit: [],
    bids: [],
    opening: [],
  };
  let previous: { to: number; meanings: Meaning[] } = { to: 0, meanings: [] };
  for (const [order, hit] of dates.entries()) {
    const time = hit.from >= previous.to ? timeAt(sheet, hit) : null;
    if (!time) continue;
    const before = sheet.dense.slice(Math.max(previous.to, hit.from - 160), hit.from);
    const after = sheet.dense.slice(time.to, time.to + 120);
    const own = meaningsOf(before, after, time.isRange);
    const isStart = !time.isRange && (openingTime.test(before) || openEnded.test(after));
    const isReplacement =
      isAmendment && (timeTrailer.test(before) || replacement.test(before.slice(-60)));
    const continues = !own && before.length < 30 && (isReplacement || closingTime.test(before));
    previous = { to: time.to, meanings: continues ? previous.meanings : (own ?? []) };

    const { start, end } = sheet.spanOf(hit.from, time.to);
    for (const [name, labelScore] of previous.meanings) {
      if (isStart && (name !== 'opening' || previous.meanings.length > 1)) continue;
      const lastsAllDay = !time.hasHour && (name === 'documents' || name === 'questions');
      const value = time.instant + (lastsAllDay ? endOfDayMs(after) : 0);
      const usualScore =
        labelScore + (time.hasHour || lastsAllDay ? 0 : -3.5) + (continues ? 0.5 : 0);
      // An amendment gives the old time first.
      const score = isAmendment ? order * 2 + (isReplacement ? 10 : 0) : usualScore;
      found[name].push({ value, start, end, score });
    }
  }
  return found;
}

const choose = (mentions: Ranked<number>[], publishedAt: number | null) =>
  best(mentions.filter(({ value }) => Math.abs(value - (publishedAt ?? value)) <= furthestMs));

/** The deadlines of a notice that can still be bid for. */
export function readDeadlines(
  sheet: Sheet,
  publishedAt: number | null,
  isAmendment: boolean,
): Record<DeadlineName, Found<number> | null> {
  const mentions = datedMentions(sheet, sheet.find(dateStart), isAmendment);
  const opening = choose(mentions.opening, publishedAt);
  return {
    documents: choose(mentions.documents, publishedAt),
    siteVisit: choose(mentions.siteVisit, publishedAt),
    questions: choose(mentions.questions, publishedAt),
    deposit: choose(mentions.deposit, publishedAt),
    // By law bids are opened at the moment that they close, so many notices give only the opening.
    bids: choose(mentions.bids, publishedAt) ?? opening,
    opening,
  };
}

/** When the bids of a finished procurement were opened. */
export function readOpening(sheet: Sheet, publishedAt: number | null): Found<number> | null {
  const dates = sheet
    .find(dateStart)
    .filter((hit) => /开.?评?[标启]/.test(sheet.before(hit, 12) + sheet.after(hit, 70)));
  return choose(datedMentions(sheet, dates, false).opening, publishedAt);
}
