import { bidStageLabels } from '@tw/contract-bid-desk';
import { fitVerdictLabels, noticeKinds, type FitVerdict } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import type { Proceedings, Step } from '../cards/proceedings';
import type { WorkingDays } from '../holidays/working-days';
import { movedDates } from './moved-dates';
import { movedTerms } from './moved-terms';

const mostChanges = 20;
const mostSteps = 5;
const mostFirms = 5;

const stepsOnlyIn = (proceedings: Proceedings, other: Proceedings) =>
  proceedings.steps
    .filter(({ id }) => !other.steps.some((step) => step.id === id))
    .slice(-mostSteps);

function announcement({ kind, round, firms }: Step) {
  const { label } = noticeKinds[kind];
  const named = firms.slice(0, mostFirms).join('、') + (firms.length > mostFirms ? '等' : '');
  if (firms.length > 0) return `${label}：${named}`;
  return `发布了${label}${kind === 'tender' && round > 1 ? `（第 ${round} 次招标）` : ''}`;
}

interface Setting {
  days: WorkingDays;
  /** The verdict on the company before and after. */
  fits: [FitVerdict, FitVerdict];
  isReread: boolean;
}

function changesOf(was: Card, now: Card, { days, fits: [before, after], isReread }: Setting) {
  const all = [
    ...(before === after ? [] : [`${fitVerdictLabels[before]} → ${fitVerdictLabels[after]}`]),
    ...movedDates(was, now, days),
    ...movedTerms(was, now, isReread),
  ];
  if (all.length <= mostChanges) return all;
  return [...all.slice(0, mostChanges), `另有 ${all.length - mostChanges} 项变化，请打开卡片查看`];
}

/** What has happened to a card, in the words that its journal and its owner get. */
export function newsOf(was: Card, now: Card, setting: Setting) {
  const added = stepsOnlyIn(now.proceedings, was.proceedings);
  const latest = added.at(-1);
  const changes = changesOf(was, now, setting);
  const isSilent = latest?.kind === 'amendment' && changes.length === 0;
  return {
    subject: setting.isReread
      ? '公告已重新识别'
      : latest
        ? noticeKinds[latest.kind].label
        : '公告有更正',
    noticeId: latest?.id ?? null,
    lines: [
      ...(now.proceedings.withdrawn && !was.proceedings.withdrawn
        ? ['公告已从本站撤下，请向招标人核实']
        : []),
      ...(was.proceedings.withdrawn && !now.proceedings.withdrawn ? ['撤下的公告已恢复'] : []),
      ...stepsOnlyIn(was.proceedings, now.proceedings).map(
        ({ kind }) => `一条${noticeKinds[kind].label}已撤下`,
      ),
      ...added.map(announcement),
      ...changes,
      ...(isSilent ? ['未读到与本卡片有关的变化，请查看原文'] : []),
      ...(now.stage === was.stage ? [] : [`已移到“${bidStageLabels[now.stage]}”`]),
    ],
  };
}
