import type { OutputOf } from '@tw/contract';
import { describeDecision, type decideTriage, type undoTriage } from '@tw/contract-triage';
import { Refusal, type Viewer } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import type { z } from 'zod';
import type { Dependencies } from './dependencies';
import { ledgerOf, shownDecision, versionOfRow, type Entry } from './ledger';
import { termsOf, type Terms } from './terms';

type Request = z.output<typeof decideTriage.input>;
type Verdict = Request['verdict'];
type Item = Request['items'][number];

/** A card that a decision gave to `ownerId`. It made the card where there is no former owner. */
interface CardStep {
  id: number;
  ownerId: number;
  formerOwnerId: number | null;
}

/** Decisions take the desk's turn, so two made at once are judged one after the other. */
export function createDeciding(dependencies: Dependencies) {
  const { platform, notices, bidDesk, stored } = dependencies;

  async function describe({ last, cards: [card] }: Entry) {
    const colleague = bidDesk.team.directory();
    if (card) return `已由${(await colleague(card.ownerId)).name}跟进`;
    return last ? describeDecision(await shownDecision(last, colleague)) : '已回到待筛';
  }

  /** 指派 hands over the cards that the project has. Otherwise the call gets one, unless it has it. */
  async function giveCards(viewer: Viewer, verdict: Verdict, item: Item, { cards }: Entry) {
    const isHandOver = verdict.action === 'assign';
    const ownerId = isHandOver ? verdict.assigneeId : viewer.userId;
    const given = isHandOver && cards.length > 0 ? cards : [await bidDesk.addCard(viewer, item)];
    const steps: CardStep[] = [];
    for (const { id, ownerId: present } of given) {
      const isNew = !cards.some((card) => card.id === id);
      const moves = isHandOver && present !== ownerId;
      if (moves) await bidDesk.changeCard(viewer, { id, ownerId });
      if (isNew || moves) steps.push({ id, ownerId, formerOwnerId: isNew ? null : present });
    }
    return steps;
  }

  async function apply(viewer: Viewer, verdict: Verdict, item: Item, entry: Entry, terms?: Terms) {
    const { action } = verdict;
    const needsCard = action === 'follow' || action === 'assign';
    const steps = needsCard ? await giveCards(viewer, verdict, item, entry) : [];
    const isPossible = {
      follow: steps.length > 0,
      assign: steps.length > 0,
      drop: entry.state !== 'followed',
      reopen: entry.state === 'dropped',
    }[action];
    if (!isPossible) {
      const advice = action === 'drop' ? '，要放弃请在投标看板中操作' : '';
      throw new Refusal('conflict', (await describe(entry)) + advice);
    }
    return stored.add({
      note: '',
      ...verdict,
      accountId: viewer.accountId,
      userId: viewer.userId,
      noticeId: item.noticeId,
      at: platform.clock.now(),
      terms: terms ? JSON.stringify(terms.calls.map(({ id, lots }) => ({ id, lots }))) : null,
      cardSteps: JSON.stringify(steps),
    });
  }

  /** What has happened since the member saw the row, if it bears on this decision. */
  async function clashOf({ action }: Verdict, item: Item, entry: Entry, seen: string) {
    const [byTeam, byNotices] = seen
      .split('.')
      .map((part, at) => part !== item.seen.split('.')[at]);
    // A second drop overrules nobody, so both reasons are kept. A card is never dropped here.
    if (action === 'drop' && entry.state !== 'pending') return null;
    if (byTeam) {
      const hasCard = entry.cards.some(
        ({ noticeId, lot }) => noticeId === item.noticeId && lot === item.lot,
      );
      return { why: await describe(entry), seen: action === 'follow' && hasCard ? null : seen };
    }
    // The drop would keep terms that nobody has read, and they would never bring the project back.
    return action === 'drop' && byNotices ? { why: '项目刚有新的公告，请再看一眼', seen } : null;
  }

  async function decide(viewer: Viewer, { verdict, items }: Request) {
    if (verdict.action === 'assign') {
      const team = await bidDesk.team.of(viewer);
      if (!team.some(({ userId }) => userId === verdict.assigneeId))
        throw new Refusal('badInput', '负责人须是本企业可用的账号');
    }
    const ledger = await ledgerOf(dependencies, viewer.accountId);
    const shown = await notices.summaries(distinct(items.map((item) => item.noticeId)), viewer);
    const projectIds = new Map(shown.map(({ id, projectId }) => [id, projectId]));
    const biddableOf = grouped(
      await notices.lookups.biddableOfProjects(distinct(projectIds.values())),
      ({ projectId }) => projectId,
    );
    const termsNow =
      verdict.action === 'drop' ? await termsOf(dependencies, [...biddableOf.keys()]) : null;
    const outcome: OutputOf<typeof decideTriage> = { decisionIds: [], left: [] };
    const done = new Set<number>();

    for (const item of items) {
      const projectId = projectIds.get(item.noticeId);
      if (projectId === undefined) {
        outcome.left.push({ ...item, why: '该公告已被撤回，或超出会员可查看的范围', seen: null });
        continue;
      }
      if (done.has(projectId)) continue;
      done.add(projectId);
      const entry = ledger.entryOf(projectId);
      const seen = versionOfRow(entry, biddableOf.get(projectId));
      const clash = await clashOf(verdict, item, entry, seen);
      if (clash) {
        outcome.left.push({ ...item, ...clash });
        continue;
      }
      try {
        outcome.decisionIds.push(await apply(viewer, verdict, item, entry, termsNow?.(projectId)));
      } catch (error) {
        // The desk refuses before it writes, so the other projects' decisions stand.
        if (!(error instanceof Refusal)) throw error;
        outcome.left.push({ ...item, why: error.message, seen: null });
      }
    }
    return outcome;
  }

  /** Why a decision stays, or null once it is taken back. */
  async function takeBack(viewer: Viewer, cardSteps: string, entry: Entry) {
    const steps = (JSON.parse(cardSteps) as CardStep[]).flatMap((step) => {
      const card = entry.cards.find(({ id }) => id === step.id);
      return card ? { ...step, hasMoved: card.ownerId !== step.ownerId } : [];
    });
    const team = (await bidDesk.team.of(viewer)).map(({ userId }) => userId);
    for (const { id, hasMoved, formerOwnerId } of steps) {
      if (hasMoved) return describe(entry);
      if (formerOwnerId !== null && !team.includes(formerOwnerId)) return '原负责人的账号已不可用';
      if (formerOwnerId === null && !(await bidDesk.isUntouched(viewer, id)))
        return '投标看板上已有后续记录，请在看板中处理';
    }
    for (const { id, formerOwnerId } of steps)
      await (formerOwnerId === null
        ? bidDesk.withdrawCard(viewer, id)
        : bidDesk.changeCard(viewer, { id, ownerId: formerOwnerId }));
    return null;
  }

  async function undo(viewer: Viewer, decisionIds: number[]) {
    const ledger = await ledgerOf(dependencies, viewer.accountId);
    const outcome: OutputOf<typeof undoTriage> = { undone: 0, kept: [] };
    for (const id of distinct(decisionIds)) {
      const decision = await stored.whole(id);
      if (decision?.userId !== viewer.userId || decision.accountId !== viewer.accountId)
        throw new Refusal('notFound', '这个决定不是您做的，或已经撤销');
      const entry = ledger.entryOf(ledger.projectOf(decision));
      const isBuiltOn = entry.last?.id !== id && decision.action !== 'drop';
      const why = isBuiltOn
        ? await describe(entry)
        : await takeBack(viewer, decision.cardSteps, entry);
      if (why !== null) outcome.kept.push(why);
      else {
        await stored.remove(id);
        outcome.undone++;
      }
    }
    return outcome;
  }

  return {
    decide: (viewer: Viewer, request: Request) =>
      bidDesk.inTurn(viewer.accountId, () => decide(viewer, request)),
    undo: (viewer: Viewer, decisionIds: number[]) =>
      bidDesk.inTurn(viewer.accountId, () => undo(viewer, decisionIds)),
  };
}
