import { isDeepStrictEqual } from 'node:util';
import { isTiedUp } from '@tw/contract';
import { noticeStored, organisationKey } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import { isOpen, type Card } from '../cards/card';
import { courseOf } from '../cards/course';
import type { Desk } from '../cards/desk';
import { newsOf } from './news';
import { callsAgain, isDoubt, progressed, verdictOf, type Doubt } from './progress';

/** What the member must settle, where a result does not say whether the company won. */
const doubtLines: Record<Doubt, string> = {
  unread: '未能从公告中读出中标人，请查看原文并核对阶段',
  unnamed: '尚未登记企业名称，无法判断是否中标，请核对阶段',
};

/** Keeps each card in step with its notices. It compares the two, so a repeat says nothing twice. */
export function followingJob(desk: Desk) {
  const { identity, notices, cards, checklist, journal, holidays, team } = desk;

  async function courseNow({ noticeId, lot, course }: Card) {
    const thread =
      (await notices.thread(noticeId, lot)) ?? (await notices.thread(course.call.id, lot));
    return thread ? courseOf(thread, lot) : { ...course, withdrawn: true };
  }

  async function follow(was: Card) {
    const course = await courseNow(was);
    if (isDeepStrictEqual(course, was.course)) return;

    const company = organisationKey((await identity.companyOf(was.accountId)).name ?? '');
    const isOwn = company ? (firm: string) => organisationKey(firm) === company : null;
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

  return on(noticeStored, 'bid-desk.follow', async ({ added, changed, removed }) =>
    desk.forEach(await cards.keysTouchedBy([...added, ...changed, ...removed]), follow),
  );
}
