import {
  dayMs,
  deadlineName,
  shanghaiDay,
  shanghaiDayNumber,
  startOfShanghaiDay,
  type Span,
} from '@tw/vocabulary';
import { type DatedMention, datedMentions } from '../deadlines/dated-mentions';
import { isPrequalification, putDeadline, type Reader } from '../deadlines/deadlines';
import { timetableOf } from '../deadlines/timetable';
import { dateStart } from '../deadlines/written-times';
import type { Haystack } from '../haystack/haystack';
import { wholeNumber } from '../values/chinese-numbers';
import { pattern } from '../values/patterns';
import { leadingClock } from '../values/times';
import { changedTo, type Wording } from './new-wording';

interface Times {
  set: DatedMention[];
  old: DatedMention[];
  /** Those that are said not to change. */
  kept: DatedMention[];
}

const movesTimes =
  /延期(?!后|$)|推迟|延[长后]|顺延|改期|恢复|暂停|原(?:开标|投标截止)时间[^。]{0,20}(?:取消|作废)|(?:时间|日期)的?(?:变更|更正|调整|修改)|(?:变更|更正|调整|修改)[^,。]{0,6}时间/;
const delay =
  /^[^。;\d]{0,24}(?:顺延|推迟|延[期后长])\s?(\d{1,2}|[一二两三四五六七八九十]{1,3})\s?(?:个?(?:日历|自然)?[天日]|(周))/;
const sameDay = pattern`^[^。;\d]{0,12}${changedTo}[:\s]*(?:[当同][日天])?`;
const sameHour = /^[\s,(]*(?:的?同一?时[间刻]|(?:具体|开标)?时[间刻点]不变)/;
const closeStays =
  /(?:投标|[递提]交(?:[投响][标应]文件)?)的?截止时间(?:保持|维持|均)?(?:不变|不[作做予](?:调整|变更|延期))/g;

export const isClose = ({ step }: DatedMention) => step === 'bids' || step === 'opening';
const isAlike = (a: DatedMention, b: DatedMention) =>
  a.step === b.step || (isClose(a) && isClose(b));

/** A new time that is given by the old one: 某日，现顺延7天, or 某日9:00改为当日14:30. */
function derived({ text }: Haystack, old: DatedMention): DatedMention[] {
  const after = text.slice(old.end, old.end + 50);
  const [words, count = '', weeks] = delay.exec(after) ?? [];
  const laterMs = wholeNumber(count) * (weeks ? 7 : 1) * dayMs;
  if (words) return [{ ...old, value: old.value + laterMs, end: old.end + words.length }];
  const link = sameDay.exec(after)?.[0];
  const clock = link ? leadingClock(after.slice(link.length)) : null;
  if (!link || !clock) return [];
  const value = startOfShanghaiDay(shanghaiDay(old.value)) + clock.ms;
  return [{ ...old, value, hasHour: true, end: old.end + link.length + clock.end }];
}

/** 推迟至某日同一时间 */
function withHour({ text }: Haystack, time: DatedMention, old: DatedMention[]): DatedMention {
  const former = old.find((one) => one.hasHour && isAlike(one, time));
  if (time.hasHour || !former || !sameHour.test(text.slice(time.end, time.end + 12))) return time;
  const days = shanghaiDayNumber(time.value) - shanghaiDayNumber(former.value);
  return { ...time, value: former.value + days * dayMs, hasHour: true };
}

/** The times that an amendment sets, apart from those that it quotes or leaves as they were. */
export function newTimes(reader: Reader, wording: Wording, isSuspended: boolean): Times {
  const { haystack, title, publishedAt } = reader;
  const mentions = datedMentions(haystack, haystack.find(dateStart), publishedAt, wording).filter(
    (one) => !wording.isAsked(one),
  );
  const moved = mentions.flatMap((one) => (one.isReplaced ? [] : derived(haystack, one)));
  const isOld = (one: DatedMention) =>
    one.isReplaced || wording.isSuperseded(one) || moved.some(({ start }) => start === one.start);
  const old = mentions.filter(isOld);
  const kept = mentions.filter(wording.isKept);
  const current = mentions.filter((one) => !old.includes(one) && !kept.includes(one));
  const announced = current.filter(wording.isAnnounced);

  // A call that is issued again, or that is headed 延期, gives its new times with no 更正为.
  const isReissued = !wording.marksChanges && new Set(current.map(({ value }) => value)).size > 1;
  const restates = isReissued || movesTimes.test(title + haystack.dense.slice(0, 3000));
  const unmarked = current.filter(
    (time) =>
      !isSuspended &&
      time.value > (publishedAt ?? 0) &&
      (restates || old.some((one) => isAlike(one, time))) &&
      ![...announced, ...moved].some((one) => isAlike(one, time)),
  );
  const set = [...announced, ...unmarked].map((time) => withHour(haystack, time, old));
  const worked = moved.filter((time) => !announced.some((one) => isAlike(one, time)));
  return { set: [...set, ...worked], old, kept };
}

export function putNewTimes(reader: Reader, { set, old, kept }: Times) {
  const { haystack, lots, title } = reader;
  const staying = haystack.find(closeStays);
  const { common, byLot } = lots.share(set);
  for (const [key, own] of [[null, common] as const, ...byLot]) {
    const isHere = (time: Span) => {
      const keys = lots.at(time);
      return keys.length === 0 || (key !== null && keys.includes(key));
    };
    const [oldHere, keptHere] = [old.filter(isHere), kept.filter(isHere)];
    const isAsBefore = (time: DatedMention) =>
      oldHere.some(({ step, value }) => step === time.step && value === time.value);
    const timetable = timetableOf(own, isPrequalification(title));
    for (const name of deadlineName.options) {
      // The opening stands for the close of bids, unless that is said to stay.
      const stays = ({ step }: DatedMention) =>
        step !== name &&
        (keptHere.some((one) => one.step === name) || (name === 'bids' && staying.some(isHere)));
      putDeadline(
        reader,
        key,
        name,
        timetable[name].filter((time) => !isAsBefore(time) && !stays(time)),
      );
    }
  }
}
