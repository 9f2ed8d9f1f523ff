import {
  asDraft,
  fixedTenderFields,
  tenderFields,
  type Answers,
  type TenderType,
} from '@tw/contract-services';
import { Refusal } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { checkedAnswers } from '../checked-answers';

const longestCallDays = 365;

export const closingOf = ({ deadline }: Answers) => Date.parse(`${deadline}:00+08:00`);

interface TenderState {
  type: TenderType;
  published: Answers | null;
}

function assertOpenAt(now: number, answers: Answers) {
  if (closingOf(answers) <= now) throw new Refusal('badInput', '截止时间已过，须改到现在之后');
  if (closingOf(answers) > now + longestCallDays * dayMs)
    throw new Refusal('badInput', `截止时间不能晚于 ${longestCallDays} 天之后`);
}

function withFixedFields(given: Answers, published: Answers | null): Answers {
  if (!published) return given;
  return {
    ...given,
    ...Object.fromEntries(fixedTenderFields.map((name) => [name, published[name] ?? ''])),
  };
}

export const draftOf = ({ type, published }: TenderState, given: Answers) =>
  checkedAnswers(
    asDraft(tenderFields(type, published !== null)),
    withFixedFields(given, published),
  );

export function submissionOf({ type, published }: TenderState, given: Answers, now: number) {
  const answers = checkedAnswers(
    tenderFields(type, published !== null),
    withFixedFields(given, published),
  );
  assertOpenAt(now, answers);
  // An amendment that names no budget leaves the project's as it was.
  if (published?.budget && !answers.budget)
    throw new Refusal('badInput', '已公布的预算金额可以修改，不能删除');
  return answers;
}
