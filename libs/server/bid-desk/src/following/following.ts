import { bidStageLabels, isTiedUp } from '@tw/contract-bid-desk';
import { companyRenamed } from '@tw/server-identity';
import { noticeStored, type Thread, type IsOwn } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { isOpen, type Card } from '../cards/card';
import { fitOf } from '../cards/card-fit';
import { proceedingsOf } from '../cards/proceedings';
import type { Desk } from '../cards/desk';
import { firstChecklist } from '../cards/first-checklist';
import { isTenderedWorks } from '../dates/regime';
import { datesAhead, scheduleOf } from '../dates/schedule';
import { carriedOver } from '../entered/carried-over';
import { newsOf } from './news';
import { callsAgain, isDoubt, progressed, verdictOf, type Doubt } from './progress';
import { renumbered } from './renumbered';

/** What the member must settle, where a result does not say whether the company won. */
const doubtLines: Record<Doubt, string> = {
  unread: '未能从公告中读出中标人，请查看原文并核对阶段',
  unnamed: '尚未登记企业名称，无法判断是否中标，请核对阶段',
};

/** A lot that is read again may be spelt anew, and must still be known as this card's. */
function lotNow({ lot }: Card, thread: Thread | null) {
  const [own, ...others] = lot === null ? [] : (thread?.terms ?? []);
  const choice = thread?.lots.find(({ name }) => name === own?.name);
  return choice && others.length === 0 ? choice.name : lot;
}

/** Keeps each card in step with its notices. It compares the two, so a repeat says nothing twice. */
export function followingJobs(desk: Desk) {
  const { platform, identity, notices, cards, checklist, journal, holidays, team } = desk;

  const isOwnOf = async ({ accountId }: Card) =>
    notices.isNamed((await identity.companyOf(accountId)).name);

  async function threadOf({ noticeId, lot, proceedings }: Card) {
    return (
      (await notices.thread(noticeId, lot)) ?? (await notices.thread(proceedings.call.id, lot))
    );
  }

  async function tellOf(was: Card, card: Card, isOwn: IsOwn, isReread: boolean) {
    const [days, now] = [await holidays.workingDays(), platform.clock.now()];
    const bidder = await notices.bidderOf(card);
    const fitAt = ({ proceedings }: Card) => fitOf(proceedings, bidder, now).verdict;
    const [before, after] = [fitAt(was), fitAt(card)];
    const { subject, noticeId, lines } = newsOf(was, card, {
      days,
      fits: [before, after],
      isReread,
    });
    const verdict = verdictOf(card.proceedings, isOwn);
    if (isDoubt(verdict) && verdict !== verdictOf(was.proceedings, isOwn))
      lines.push(doubtLines[verdict]);
    if (lines.length === 0) return;
    await journal.add({ cardId: card.id, kind: 'news', text: lines.join('\n'), noticeId });

    const coming = (one: Card) =>
      distinct(datesAhead(scheduleOf(one, days), now).map(({ name, at }) => name + at)).join();
    const hasMoved = card.stage !== was.stage;
    const matters = isReread
      ? isOpen(was) && (hasMoved || before !== after || coming(was) !== coming(card))
      : isOpen(was) || hasMoved || was.stage === 'won' || was.deposits.some(isTiedUp);
    if (matters) await team.tell(card, subject, lines);
  }

  async function follow(stored: Card, afterReread: boolean) {
    const thread = await threadOf(stored);
    const proceedings = thread
      ? proceedingsOf(thread, stored.lot)
      : { ...stored.proceedings, withdrawn: true };
    const isTendered = thread && !stored.entered.regime && isTenderedWorks(thread.call.facts);
    const regime = isTendered ? 'tendering' : stored.regime;
    if (
      regime === stored.regime &&
      JSON.stringify(proceedings) === JSON.stringify(stored.proceedings)
    )
      return;

    const successors = await notices.successors(stored.proceedings.steps.map(({ id }) => id));
    const was = proceedings.withdrawn ? stored : renumbered(stored, proceedings, successors);
    const isOwn = await isOwnOf(was);
    // A notice that has just come is news, whichever job finds it first.
    const isReread = afterReread && proceedings.steps.length <= was.proceedings.steps.length;
    const again = callsAgain(was.proceedings, proceedings);
    const entered = carriedOver(was.entered, proceedings, again);
    const card = {
      ...progressed(was, proceedings, isOwn),
      regime,
      entered,
      lot: lotNow(was, thread),
    };
    await desk.save(card);
    await cards.linkNotices(card);
    if (again) await checklist.untickAll(card.id);
    // A re-reading only words the same clauses anew, which must not undo a member's ticks.
    if (!isReread)
      await checklist.redraw(card.id, firstChecklist(was.proceedings), firstChecklist(proceedings));
    await tellOf(was, card, isOwn, isReread);
  }

  /** What a company won under its former name stays won. */
  async function settle(was: Card, formerName: string | null) {
    const [isOwn, wasOwn] = [await isOwnOf(was), await notices.isNamed(formerName)];
    if (!isOwn || verdictOf(was.proceedings, wasOwn) === 'won') return;
    const card = progressed(was, was.proceedings, isOwn, wasOwn);
    if (card.stage === was.stage) return;
    await desk.save(card);
    const text = `已按登记的企业名称核对结果，移到“${bidStageLabels[card.stage]}”`;
    await journal.add({ cardId: card.id, kind: 'news', text, noticeId: null });
    await team.tell(card, '结果已核对', [text]);
  }

  return [
    on(noticeStored, 'bid-desk.follow', async ({ cause, added, changed, removed }) => {
      const touched = [...added, ...changed, ...removed];
      // A new notice shows in its project, and a removed or unlinked one by its own id.
      const keys = await cards.keysFollowing([
        ...new Set([...touched, ...(await notices.lookups.kinOf(touched))]),
      ]);
      const isReread = cause === 'reread';
      // A card's notices may lie in different slices of a re-reading, and it is to hear only once.
      if (isReread) await notices.rereadNow(await cards.noticeIdsOf(keys.map(({ id }) => id)));
      await desk.forEach(keys, (card) => follow(card, isReread));
    }),
    on(companyRenamed, 'bid-desk.settle', async ({ accountId, formerName }) =>
      desk.forEach(await cards.keysOf(accountId), (card) => settle(card, formerName)),
    ),
  ];
}
