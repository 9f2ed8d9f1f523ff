import { createHash } from 'node:crypto';
import type { TriageDecision, TriageState } from '@tw/contract-triage';
import type { BidDesk } from '@tw/server-bid-desk';
import { grouped } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';
import type { Decision } from './triage.repository';

export const versionOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);

async function projectIdsOf({ notices }: Dependencies, noticeIds: readonly number[]) {
  const found = await notices.lookups.projectsOf(noticeIds);
  return new Map(found.map(({ id, projectId }) => [id, projectId]));
}

/** What a company has done about each project. A card outweighs any decision, wherever it was made. */
export async function ledgerOf(dependencies: Dependencies, accountId: number) {
  const allDecisions = await dependencies.stored.decisionsOf(accountId);
  const allCards = await dependencies.bidDesk.cardsOf(accountId);
  const noticeIds = new Set([...allDecisions, ...allCards].map(({ noticeId }) => noticeId));
  const projectIds = await projectIdsOf(dependencies, [...noticeIds]);
  const projectOf = ({ noticeId }: { noticeId: number }) => projectIds.get(noticeId) ?? 0;
  const decisionsOf = grouped(allDecisions, projectOf);
  const cardsOf = grouped(allCards, projectOf);

  function entryOf(projectId: number) {
    const decisions: Decision[] = decisionsOf.get(projectId) ?? [];
    const cards: typeof allCards = cardsOf.get(projectId) ?? [];
    const last = decisions.at(-1);
    const undecided = last?.action === 'drop' ? 'dropped' : 'pending';
    const state: TriageState = cards.length > 0 ? 'followed' : undecided;
    return { projectId, decisions, last, cards, state };
  }

  return {
    entryOf,
    projectOf,
    /** The projects with a decision, the latest decided first. */
    decided: () =>
      [...decisionsOf.keys()]
        .filter((projectId) => projectId !== 0)
        .map(entryOf)
        .sort((a, b) => Number(b.last?.id) - Number(a.last?.id)),
  };
}

export type Entry = ReturnType<Awaited<ReturnType<typeof ledgerOf>>['entryOf']>;

/** Two parts: what the team has done, and which calls and amendments the project has. */
export const versionOfRow = ({ last, cards }: Entry, biddable: { id: number }[] = []) =>
  [
    [last?.id, last?.at, cards.map(({ id, ownerId }) => [id, ownerId])],
    biddable.map(({ id }) => id),
  ]
    .map(versionOf)
    .join('.');

export async function shownDecision(
  { userId, assigneeId, ...decision }: Decision,
  colleague: ReturnType<BidDesk['team']['directory']>,
): Promise<TriageDecision> {
  return {
    ...decision,
    by: userId === null ? null : await colleague(userId),
    assignee: assigneeId === null ? null : await colleague(assigneeId),
  };
}
