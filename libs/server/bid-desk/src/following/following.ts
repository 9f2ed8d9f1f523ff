import { isDeepStrictEqual } from 'node:util';
import { bidStageLabels, isTiedUp } from '@tw/contract';
import { companyRenamed } from '@tw/server-identity';
import { noticeStored } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import { isOpen, type Card } from '../cards/card';
import { courseOf } from '../cards/course';
import type { Desk } from '../cards/desk';
import { isNamed } from '../own-name';
import { newsOf } from './news';
import { callsAgain, isDoubt, progressed, verdictOf, type Doubt } from './progress';
import { renumbered } from './renumbered';

/** What the member must settle, where a result does not say whether the company won. */
const doubtLines: Record<Doubt, string> = {
  unread: '未能从公告中读出中标人，请查看原文并核对阶段',
  unnamed: '尚未登记企业名称，无法判断是否中标，请核对阶段',
};

/** Keeps each card in step with its notices. It compares the two, so a repeat says nothing twice. */
export function followingJobs(desk: Desk) {
  const { identity, notices, cards, checklist, journal, holidays, team } = desk;

  const isOwnOf = async ({ accountId }: Card) =>
    isNamed(await notices.namesOf((await identity.companyOf(accountId)).name));

  async function courseNow({ noticeId, lot, course }: Card) {
    const thread =
      (await notices.thread(noticeId, lot)) ?? (await notices.thread(course.call.id, lot));
    return thread ? courseOf(thread, lot) : { ...course, withdrawn: true };
  }

  async function follow(stored: Card) {
    const course = await courseNow(stored);
    if (isDeepStrictEqual(course, stored.course)) return;

    const successors = await notices.successors(stored.course.steps.map(({ id }) => id));
    const was = course.withdrawn ? stored : renumbered(stored, course, successors);
    const isOwn = await isOwnOf(was);
    const card = progressed(was, course, isOwn);
    await desk.save(card);
    await cards.linkNotices(card);
    if (callsAgain(was.course, course)) await checklist.untickAll(card.id);

    const { subject, noticeId, lines } = newsOf(was, card, await holidays.workingDays());
    const verdict = verdictOf(course, isOwn);
    if (isDoubt(verdict) && verdict !== verdictOf(was.course, isOwn))
      lines.push(doubtLines[verdict]);
    if (lines.length === 0) return;
    await journal.add({ cardId: card.id, kind: 'news', text: lines.join('\n'), noticeId });
    const matters =
      isOpen(was) || card.stage !== was.stage || was.stage === 'won' || was.deposits.some(isTiedUp);
    if (matters) await team.tell(card, subject, lines);
  }

  /** What a company won under its former name stays won. */
  async function settle(was: Card, formerName: string | null) {
    const [isOwn, wasOwn] = [await isOwnOf(was), isNamed(await notices.namesOf(formerName))];
    if (!isOwn || verdictOf(was.course, wasOwn) === 'won') return;
    const card = progressed(was, was.course, isOwn, wasOwn);
    if (card.stage === was.stage) return;
    await desk.save(card);
    const text = `已按登记的企业名称核对结果，移到“${bidStageLabels[card.stage]}”`;
    await journal.add({ cardId: card.id, kind: 'news', text, noticeId: null });
    await team.tell(card, '结果已核对', [text]);
  }

  return [
    on(noticeStored, 'bid-desk.follow', async ({ added, changed, removed }) =>
      desk.forEach(await cards.keysTouchedBy([...added, ...changed, ...removed]), follow),
    ),
    on(companyRenamed, 'bid-desk.settle', async ({ accountId, formerName }) =>
      desk.forEach(await cards.keysOf(accountId), (card) => settle(card, formerName)),
    ),
  ];
}
