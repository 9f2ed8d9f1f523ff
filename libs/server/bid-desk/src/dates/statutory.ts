import { instantOfBidDate, type BidDate, type BidRegime } from '@tw/contract-bid-desk';
import {
  addDays,
  dayMs,
  distinct,
  noticeKinds,
  shanghaiDay,
  type NoticeKind,
} from '@tw/vocabulary';
import { stepsOf, type Proceedings, type Step } from '../cards/proceedings';
import type { WorkingDays } from '../holidays/working-days';
import { moment, wholeDay } from './bid-date';

/** Where a card has several dates of one name, `key` tells them apart. */
type StatutoryDate = BidDate & { key?: string };

type Rule = (proceedings: Proceedings, days: WorkingDays) => StatutoryDate[];

export const dayOfStep = (step: Pick<Step, 'publishedAt'> | undefined) =>
  step?.publishedAt == null ? null : shanghaiDay(step.publishedAt);

/** It follows from the close of one lot's bids, and is as doubtful as that. */
export function documentsObjection({ call }: Proceedings, close: BidDate): BidDate {
  const [days, what] =
    call.kind === 'prequalification' ? [2, '提交资格预审申请文件截止时间'] : [10, '投标截止时间'];
  const rule = `${what} ${days} 日前（招标投标法实施条例第二十二条）`;
  const date = moment('documentsObjection', instantOfBidDate(close) - days * dayMs, rule);
  return close.doubt ? { ...date, doubt: close.doubt } : date;
}

/** The latest notice of a kind starts its period anew, but each of several lots has a period of its own. */
function afterEach(
  proceedings: Proceedings,
  kind: NoticeKind,
  dateAfter: (day: string) => BidDate,
) {
  const posted = stepsOf(proceedings, proceedings.round, kind).map(dayOfStep);
  if (!proceedings.severalLots) return distinct(posted.slice(-1)).map(dateAfter);
  return distinct(posted).map((day) => {
    const date = dateAfter(day);
    const rule = `针对 ${day} 的${noticeKinds[kind].label}：${date.rule}`;
    return { ...date, rule, key: `${date.name}-${day}` };
  });
}

const candidatesObjection: Rule = (proceedings) =>
  afterEach(proceedings, 'candidates', (posted) =>
    wholeDay(
      'candidatesObjection',
      { day: addDays(posted, 3), estimate: false },
      '公示期内提出，按最短的 3 日计，以公示载明的期限为准（招标投标法实施条例第五十四条）',
    ),
  );

const documentsChallenge: Rule = ({ call }, days) => {
  const published = dayOfStep(call);
  if (published === null) return [];
  const rule =
    '获取文件后 7 个工作日内，按公告当日即获取计（政府采购法第五十二条、实施条例第五十三条）';
  return [wholeDay('documentsChallenge', days.after(published, 7), rule)];
};

const resultChallenge: Rule = (proceedings, days) =>
  afterEach(proceedings, 'award', (published) =>
    wholeDay(
      'resultChallenge',
      days.after(published, 1 + 7),
      '结果公告期按 1 个工作日计，期满后 7 个工作日内（政府采购法第五十二条、实施条例第五十三条）',
    ),
  );

const rules: Record<BidRegime, Rule[]> = {
  tendering: [candidatesObjection],
  procurement: [documentsChallenge, resultChallenge],
};

/** Where a period's start or length is not known, the earliest end is taken: acting early costs nothing. */
export const statutoryDates = (
  proceedings: Proceedings,
  regime: BidRegime | null,
  days: WorkingDays,
) => (regime === null ? [] : rules[regime].flatMap((rule) => rule(proceedings, days)));
