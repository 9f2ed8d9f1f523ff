import {
  bidDateLabels,
  bidDateMark,
  bidStageLabels,
  formatBidDate,
  formatMoney,
  noticeKinds,
} from '@tw/contract';
import type { Card } from '../cards/card';
import type { Course, Step } from '../cards/course';
import { describeDate, scheduleOf } from '../dates/schedule';
import type { WorkingDays } from '../holidays/working-days';

const mostSteps = 5;
const mostFirms = 5;

const stepsOnlyIn = (course: Course, other: Course) =>
  course.steps.filter(({ id }) => !other.steps.some((step) => step.id === id)).slice(-mostSteps);

function announcement({ kind, round, firms }: Step) {
  const { label } = noticeKinds[kind];
  const named = firms.slice(0, mostFirms).join('、') + (firms.length > mostFirms ? '等' : '');
  if (firms.length > 0) return `${label}：${named}`;
  return `发布了${label}${kind === 'tender' && round > 1 ? `（第 ${round} 次招标）` : ''}`;
}

function movedDates(was: Card, now: Card, days: WorkingDays) {
  const before = scheduleOf(was, days);
  const isSameCall = was.course.call.id === now.course.call.id;
  return scheduleOf(now, days).flatMap((date) => {
    const old = before.find(({ key }) => key === date.key);
    if (old?.at === date.at || !date.active) return [];
    if (!old || !isSameCall) return describeDate(date);
    return `${bidDateLabels[date.name]}：${formatBidDate(old)} → ${formatBidDate(date)}${bidDateMark(date)}`;
  });
}

function movedBudget({ budgetFen: was }: Course, { budgetFen: now }: Course) {
  if (was === null || now === null || was === now) return [];
  return [`预算：${formatMoney(was)} → ${formatMoney(now)}`];
}

/** What has happened to a card, in the words that its journal and its owner get. */
export function newsOf(was: Card, now: Card, days: WorkingDays) {
  const added = stepsOnlyIn(now.course, was.course);
  const latest = added.at(-1);
  const changes = [...movedDates(was, now, days), ...movedBudget(was.course, now.course)];
  const isSilent = latest?.kind === 'amendment' && changes.length === 0;
  return {
    subject: latest ? noticeKinds[latest.kind].label : '公告有更正',
    noticeId: latest?.id ?? null,
    lines: [
      ...(now.course.withdrawn && !was.course.withdrawn
        ? ['公告已从本站撤下，请向招标人核实']
        : []),
      ...(was.course.withdrawn && !now.course.withdrawn ? ['撤下的公告已恢复'] : []),
      ...stepsOnlyIn(was.course, now.course).map(
        ({ kind }) => `一条${noticeKinds[kind].label}已撤下`,
      ),
      ...added.map(announcement),
      ...changes,
      ...(isSilent ? ['未读到时间或预算的变化，请查看原文'] : []),
      ...(now.stage === was.stage ? [] : [`已移到“${bidStageLabels[now.stage]}”`]),
    ],
  };
}
