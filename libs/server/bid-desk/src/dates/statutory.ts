import { addDays, dayMs, shanghaiDay, type BidDate, type BidRegime } from '@tw/contract';
import { stepsOf, type Course, type Step } from '../cards/course';
import type { WorkingDays } from '../holidays/working-days';
import { moment, wholeDay } from './bid-date';

type Rule = (course: Course, days: WorkingDays) => BidDate | null;

export const dayOfStep = (step: Pick<Step, 'publishedAt'> | undefined) =>
  step?.publishedAt == null ? null : shanghaiDay(step.publishedAt);

const documentsObjection: Rule = ({ call, deadlines }) => {
  const closesAt = deadlines.bids ?? deadlines.opening;
  if (closesAt === null) return null;
  const [days, what] =
    call.kind === 'prequalification' ? [2, '提交资格预审申请文件截止时间'] : [10, '投标截止时间'];
  const rule = `${what} ${days} 日前（招标投标法实施条例第二十二条）`;
  return moment('documentsObjection', closesAt - days * dayMs, rule);
};

const candidatesObjection: Rule = (course) => {
  const posted = dayOfStep(stepsOf(course, course.round, 'candidates').at(-1));
  if (posted === null) return null;
  return wholeDay(
    'candidatesObjection',
    { day: addDays(posted, 3), estimate: false },
    '公示期内提出，按最短的 3 日计，以公示载明的期限为准（招标投标法实施条例第五十四条）',
  );
};

const documentsChallenge: Rule = ({ call }, days) => {
  const published = dayOfStep(call);
  if (published === null) return null;
  return wholeDay(
    'documentsChallenge',
    days.after(published, 7),
    '获取文件后 7 个工作日内，按公告当日即获取计（政府采购法第五十二条、实施条例第五十三条）',
  );
};

const resultChallenge: Rule = (course, days) => {
  const published = dayOfStep(stepsOf(course, course.round, 'award').at(-1));
  if (published === null) return null;
  return wholeDay(
    'resultChallenge',
    days.after(published, 1 + 7),
    '结果公告期按 1 个工作日计，期满后 7 个工作日内（政府采购法第五十二条、实施条例第五十三条）',
  );
};

const rules: Record<BidRegime, Rule[]> = {
  tendering: [documentsObjection, candidatesObjection],
  procurement: [documentsChallenge, resultChallenge],
};

/** Where a period's start or length is not known, the earliest end is taken: acting early costs nothing. */
export const statutoryDates = (course: Course, regime: BidRegime | null, days: WorkingDays) =>
  regime === null ? [] : rules[regime].flatMap((rule) => rule(course, days) ?? []);
