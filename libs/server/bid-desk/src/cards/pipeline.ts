import { isDeepStrictEqual } from 'node:util';
import type { OutputOf } from '@tw/contract';
import {
  bidDeskLimits,
  bidRegimeLabels,
  bidStageLabels,
  isTiedUp,
  type addBidCard,
  type changeBidCard,
  type getNoticeBidCards,
} from '@tw/contract-bid-desk';
import { missingNotice } from '@tw/server-notices';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { z } from 'zod';
import { regimeOf } from '../dates/regime';
import { describeDate, nextDateOf, scheduleOf } from '../dates/schedule';
import { nothingEntered } from '../entered/entered';
import type { Card } from './card';
import { proceedingsOf, takesBids } from './proceedings';
import type { Desk } from './desk';
import { firstChecklist } from './first-checklist';

type Addition = z.output<typeof addBidCard.input>;
type Change = z.output<typeof changeBidCard.input>;

/** What members do to the cards themselves. */
export function createPipeline(desk: Desk) {
  const { platform, notices, cards, team } = desk;

  async function threadOf(noticeId: number, lot: string | null) {
    const thread = await notices.thread(noticeId, lot);
    if (!thread) throw missingNotice();
    return thread;
  }

  async function optionsFor(
    viewer: Viewer,
    noticeId: number,
  ): Promise<OutputOf<typeof getNoticeBidCards>> {
    if ((await notices.particulars([noticeId], viewer)).length === 0) throw missingNotice();
    const thread = await threadOf(noticeId, null);
    return {
      biddable: takesBids(thread),
      lots: thread.lots.map(({ name, budgetFen }) => {
        const today = thread.terms.find((lot) => lot.name === name);
        return {
          name,
          budgetFen: today ? today.budgetFen : budgetFen,
          suspended: today?.suspended,
        };
      }),
      cards: await cards.following(viewer.accountId, thread.startId),
    };
  }

  async function add(viewer: Viewer, { noticeId, lot }: Addition) {
    const { accountId, userId } = viewer;
    const thread = await threadOf(noticeId, lot);
    // This refuses a call that the level does not reach, and masks what the level hides.
    const wording = await notices.wording(thread.call.id, viewer);
    if (lot !== null && !thread.lots.some(({ name }) => name === lot))
      throw new Refusal('badInput', '该公告没有这个标段');

    const following = await cards.following(accountId, thread.startId);
    const known = following.find((card) => card.lot === lot);
    if (known) return known;
    if (!takesBids(thread)) throw new Refusal('conflict', '只有尚无结果的招标项目可以加入投标看板');
    if ((await cards.keysOf(accountId)).length >= bidDeskLimits.cards)
      throw new Refusal('conflict', `看板最多保存 ${bidDeskLimits.cards} 个项目，请先删除已结束的`);

    const card = await cards.insert({
      accountId,
      ownerId: userId,
      noticeId: thread.startId,
      lot,
      stage: 'watching',
      stageBefore: null,
      regime: regimeOf(thread.call.facts, wording?.text ?? ''),
      proceedings: proceedingsOf(thread, lot),
      manager: null,
      entered: nothingEntered,
      deposits: [],
      remindAt: null,
    });
    await cards.linkNotices(card);
    await desk.checklist.add(card.id, firstChecklist(card.proceedings));
    await desk.record(viewer, card, '加入投标看板');
    await desk.save(card);
    return card;
  }

  async function handOver(viewer: Viewer, card: Card) {
    const colleagues = await team.of(viewer);
    if (!colleagues.some(({ userId }) => userId === card.ownerId))
      throw new Refusal('badInput', '负责人须是本企业可用的账号');
    await desk.record(viewer, card, '指定负责人', card.ownerId);
    if (card.ownerId === viewer.userId) return;

    const { name } = await team.directory()(viewer.userId);
    const schedule = scheduleOf(card, await desk.holidays.workingDays());
    const next = nextDateOf(schedule, platform.clock.now());
    await team.tell(card, '由您负责', [
      `${name}把这个项目交给了您`,
      ...(next ? [describeDate(next)] : []),
    ]);
  }

  async function nameManager(viewer: Viewer, card: Card) {
    const { people } = (await notices.bidderOf(viewer)).standing;
    if (card.manager !== null && !people.some(({ name }) => name === card.manager))
      throw new Refusal('badInput', '项目经理须是企业已登记的人员');
    await desk.record(viewer, card, `项目经理改为${card.manager ?? '未确定'}`);
  }

  async function change(viewer: Viewer, was: Card, wanted: Change) {
    const {
      stage = was.stage,
      ownerId = was.ownerId,
      regime = was.regime,
      manager = was.manager,
    } = wanted;
    const stageBefore = stage === was.stage ? was.stageBefore : null;
    const entered = regime === was.regime ? was.entered : { ...was.entered, regime: true as const };
    const card = { ...was, stage, stageBefore, ownerId, regime, manager, entered };
    if (stage !== was.stage) await desk.record(viewer, card, `移到“${bidStageLabels[stage]}”`);
    if (regime !== was.regime)
      await desk.record(viewer, card, `适用法规改为${regime ? bidRegimeLabels[regime] : '未确定'}`);
    if (manager !== was.manager) await nameManager(viewer, card);
    if (ownerId !== was.ownerId) await handOver(viewer, card);
    await desk.save(card);
  }

  /** What `change` sets, as it stands. */
  async function choicesOn(viewer: Viewer, id: number) {
    const { stage, ownerId, regime, manager } = await desk.own(viewer, id);
    const people = [...(await team.of(viewer)), await team.directory()(ownerId)];
    const valueWords = {
      stage: bidStageLabels,
      regime: bidRegimeLabels,
      ownerId: Object.fromEntries(people.map(({ userId, name }) => [userId, name])),
    };
    return { stage, ownerId, regime, manager, valueWords };
  }

  async function remove({ userId }: Viewer, card: Card) {
    if (userId !== card.ownerId && userId !== card.accountId)
      throw new Refusal('forbidden', '只有负责人或主账号可以删除');
    if (card.deposits.some(isTiedUp))
      throw new Refusal('conflict', '保证金尚未退还，请先登记退还或删除这笔记录');
    await cards.remove(card.id);
  }

  /** Nobody has worked on the card, so that nothing is lost with it. */
  async function isUntouched(viewer: Viewer, id: number) {
    const { stage, manager, entered, deposits, proceedings } = await desk.own(viewer, id);
    const checklist = await desk.checklist.of(id);
    const drawn = firstChecklist(proceedings).map(({ text }) => text);
    return (
      stage === 'watching' &&
      manager === null &&
      deposits.length === 0 &&
      isDeepStrictEqual(entered, nothingEntered) &&
      checklist.length === drawn.length &&
      checklist.every(({ text, done }) => !done && drawn.includes(text)) &&
      (await desk.journal.of(id)).every(({ kind }) => kind !== 'note')
    );
  }

  return {
    isUntouched,
    /** For the member who has just made the card, whoever its owner is. */
    withdraw: (viewer: Viewer, id: number) => desk.edit(viewer, id, () => cards.remove(id)),
    optionsFor,
    choicesOn,
    add: (viewer: Viewer, addition: Addition) =>
      desk.inTurn(viewer.accountId, () => add(viewer, addition)),
    change: (viewer: Viewer, wanted: Change) =>
      desk.edit(viewer, wanted.id, (card) => change(viewer, card, wanted)),
    remove: (viewer: Viewer, id: number) => desk.edit(viewer, id, (card) => remove(viewer, card)),
  };
}

export type Pipeline = ReturnType<typeof createPipeline>;
