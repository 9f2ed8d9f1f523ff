import { isDeepStrictEqual } from 'node:util';
import { isTiedUp } from '@tw/contract';
import { noticeStored, organisationKey } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import { isOpen, type Card } from '../cards/card';
import { courseOf } from '../cards/course';
import type { Desk } from '../cards/desk';
import { newsOf } from './news';
import { callsAgain, progressed, verdictOf, type IsOwn } from './progress';

/** What the member must settle, where a result does not say whether the company won. */
function doubtsAbout({ course }: Card, isOwn: IsOwn, company: string) {
  const verdict = verdictOf(course, isOwn);
  if (verdict === 'unread') return ['未能从公告中读出中标人，请查看原文并核对阶段'];
  if (verdict === 'lost' && !company) return ['尚未登记企业名称，如系本企业中标，请改为“已中标”'];
  return [];
}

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
    const isOwn = (firm: string) => organisationKey(firm) === company;
    const card = progressed(was, course, isOwn);
    await desk.save(card);
    await cards.linkNotices(card);
    if (callsAgain(was.course, course)) await checklist.untickAll(card.id);

    const { subject, noticeId, lines } = newsOf(was, card, await holidays.workingDays());
    if (!was.course.decided) lines.push(...doubtsAbout(card, isOwn, company));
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
