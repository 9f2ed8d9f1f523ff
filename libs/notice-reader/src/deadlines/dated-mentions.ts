import { dayMs, minuteMs, type Span } from '@tw/vocabulary';
import { changedTo, type Wording } from '../amendments/new-wording';
import type { Ranked } from '../haystack/ranking';
import type { Hit, Haystack } from '../haystack/haystack';
import { lotName } from '../values/lot-names';
import { pattern } from '../values/patterns';
import { type Meaning, meaningsOf, type Step } from './deadline-labels';
import { endOfDayMs, timeAt, type WrittenTime } from './written-times';

export interface DatedMention extends Ranked<number> {
  step: Step;
  hasHour: boolean;
  /** The next date takes its place, in the next cell or after 更正为. */
  isReplaced: boolean;
}

/** All that stands between two cells of a row. */
const cellGap = /^(?:\([^()]{1,10}\)|北京时间|[\s整止前秒,。;→]|->)*$/;
const nextLot = pattern`^[^\d]{0,12}${lotName}[^\d。]{0,10}$`;
const closingTime = /(?:截止时间|结束(?:时间)?):$/;
const oldTime = /原(?:定于?|为|时间为?)?:?$/;
const newTime = pattern`(?:${changedTo}|现)[:“"]{0,2}(?:(?:截止)?时间[:为])?(?:北京时间)?$`;
const postponed = /(?:延[期后迟]|推[迟后]|顺延|改期)(?:时间)?[至到为]:?$/;

const openingTime = /(?<![及和].{0,2})(?:开始|起始)(?:(?:接收|递交|提交)?时间[:为]?由?|:)$/;
const openEnded = /^(?:起|至|到(?![账帐达])|开始)/;
const siteStamp = /(?<!文件的?|标书)接收时间:?$/;
const lastsAllDay: Step[] = ['documents', 'signUp', 'questions'];

/** A date this far from publication has a mistyped year, and would keep a notice open for ever. */
const furthestMs = 300 * dayMs;

/** A site notes when it received the notice, to the second, beside where it came from. */
const isSiteStamp = (before: string, { instant, isRange }: WrittenTime) =>
  siteStamp.test(before) &&
  !isRange &&
  (instant % minuteMs !== 0 || /来源|发布/.test(before.slice(-40)));

interface Previous extends Span {
  to: number;
  instant: number;
  /** It opens a period, and is no deadline. */
  isStart: boolean;
  meanings: Meaning[];
  /** 原投标截止时间为某日，开标时间为某日，现均改为…: the steps of all the dates in a row that were the same. */
  shared: Meaning[];
  mentions: DatedMention[];
}

/** How a date with no label of its own follows the one before. */
function linkTo(previous: Previous, before: string, span: Span, wording: Wording | null) {
  if (before.length < 30 && (closingTime.test(before) || nextLot.test(before))) return 'same';
  if (!wording) return null;
  if (cellGap.test(before)) return 'replaces';
  if (oldTime.test(before)) return 'same';
  if (newTime.test(before.slice(-24))) return 'changes';
  const isNewCell =
    before.length < 120 && wording.isSuperseded(previous) && wording.isAnnounced(span);
  return isNewCell && !wording.isSuperseded(span) ? 'replaces' : null;
}

function mentionsOf(
  meanings: Meaning[],
  time: WrittenTime,
  span: Span,
  isStart: boolean,
  after: string,
) {
  const starts = (step: Step) =>
    step === 'siteVisit' || (step === 'opening' && meanings.length === 1);
  const { hasHour } = time;
  return meanings
    .filter(([step]) => !isStart || starts(step))
    .map(([step, labelScore]): DatedMention => {
      const isWholeDay = !hasHour && lastsAllDay.includes(step);
      const value = time.instant + (isWholeDay ? endOfDayMs(after) : 0);
      const score = labelScore - (hasHour || isWholeDay ? 0 : 3.5);
      return { step, value, score, start: span.start, end: span.end, hasHour, isReplaced: false };
    });
}

/** Every date that the words around it make a deadline. An amendment is read with its `wording`. */
export function datedMentions(
  haystack: Haystack,
  dates: Hit[],
  publishedAt: number | null,
  wording: Wording | null = null,
): DatedMention[] {
  const all: DatedMention[] = [];
  let previous: Previous = {
    start: 0,
    end: 0,
    to: 0,
    instant: 0,
    isStart: false,
    meanings: [],
    shared: [],
    mentions: [],
  };

  for (const hit of dates) {
    const time = hit.from >= previous.to ? timeAt(haystack, hit, publishedAt) : null;
    if (!time) continue;
    const { instant, to } = time;
    const span = haystack.spanOf(hit.from, to);
    const before = haystack.dense.slice(Math.max(previous.to, hit.from - 160), hit.from);
    const after = haystack.dense.slice(to, to + 120);
    const own = isSiteStamp(before, time) ? [] : meaningsOf(before, after, time.isRange);
    const isGuess = !own || own[0]?.[1] === 1;
    const link = isGuess ? linkTo(previous, before, span, wording) : null;
    const inherited = link === 'changes' ? previous.shared : link ? previous.meanings : [];
    // 本项目延期至某日 can only mean its opening.
    const guessed: Meaning[] = wording && postponed.test(before) ? [['opening', 1]] : [];
    const meanings = inherited.length > 0 ? inherited : (own ?? guessed);
    if (link && link !== 'same') for (const mention of previous.mentions) mention.isReplaced = true;

    const followsStart = previous.isStart && link !== null && link !== 'same';
    const isStart =
      !time.isRange && (followsStart || openingTime.test(before) || openEnded.test(after));
    const mentions = mentionsOf(meanings, time, span, isStart, after);
    const shared =
      instant === previous.instant ? [...previous.shared.slice(-4), ...meanings] : meanings;
    previous = {
      start: span.start,
      end: span.end,
      to,
      instant,
      isStart,
      meanings,
      shared,
      mentions,
    };
    if (Math.abs(instant - (publishedAt ?? instant)) <= furthestMs) all.push(...mentions);
  }
  return all;
}
