import type { OutputOf } from '@tw/contract';
import {
  byPromise,
  triageLimits,
  type listTriage,
  type TriageCall,
  type TriageRow,
} from '@tw/contract-triage';
import type { Viewer } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';
import { ledgerOf, shownDecision, versionOf, versionOfRow } from './ledger';
import { matchedProjects, sourcesFor } from './matches';

interface Wanted {
  projectId: number;
  /** Empty for all the project's calls. */
  noticeIds: number[];
  subscriptionIds: number[];
}

const takesBids = ({ status }: TriageCall) => [null, 'open', 'suspended'].includes(status);

/** The matched calls. A matched amendment stands for its project's calls, or for itself where there are none. */
function callIdsOf({ noticeIds }: Wanted, biddable: { id: number; kind: string }[]) {
  const calls = biddable.filter(({ kind }) => kind !== 'amendment');
  if (calls.length === 0) return biddable.slice(-1).map(({ id }) => id);
  const matched = calls.filter(({ id }) => noticeIds.includes(id));
  return (matched.length > 0 ? matched : calls).map(({ id }) => id);
}

export function createRows(dependencies: Dependencies) {
  const { platform, notices, bidDesk, stored } = dependencies;

  /** Changes with the team's decisions, cards and subscriptions. */
  const version = async (viewer: Viewer) =>
    versionOf([
      await stored.tally(viewer.accountId),
      await bidDesk.cardsOf(viewer.accountId),
      (await sourcesFor(dependencies, viewer)).map(({ id, revision }) => [id, revision]),
    ]);

  /** Only what the member's level reaches. */
  async function callsAmong(ids: number[], viewer: Viewer) {
    const periods = new Map(
      (await notices.particulars(ids, viewer)).map(({ id, periodDays }) => [id, periodDays]),
    );
    return grouped(
      (await notices.summaries(ids, viewer)).map((summary) => ({
        ...summary,
        periodDays: periods.get(summary.id) ?? null,
      })),
      ({ projectId }) => projectId,
    );
  }

  async function list(viewer: Viewer): Promise<OutputOf<typeof listTriage>> {
    // Taken first, so that whatever happens while the list is read shows in the next pulse.
    const stamp = { at: platform.clock.now(), version: await version(viewer) };
    const ledger = await ledgerOf(dependencies, viewer.accountId);
    const sources = await sourcesFor(dependencies, viewer);
    const decided = ledger.decided();
    const dropped = decided.filter(({ state }) => state === 'dropped');
    const droppedIds = dropped.map(({ projectId }) => projectId);
    const matched = await matchedProjects(dependencies, viewer, sources, droppedIds);

    // A project that was put back is listed even if its call is too old, or no longer matches.
    const recalled = decided.filter(({ state }) => state === 'pending');
    const wanted = new Map<number, Wanted>();
    for (const some of [dropped, recalled])
      for (const { projectId } of some.slice(0, triageLimits.projects))
        wanted.set(projectId, { projectId, noticeIds: [], subscriptionIds: [] });
    for (const project of matched.projects) wanted.set(project.projectId, project);

    const biddable = await notices.lookups.biddableOfProjects([...wanted.keys()]);
    const biddableOf = grouped(biddable, ({ projectId }) => projectId);
    const callsOf = await callsAmong(
      [...wanted.values()].flatMap((one) => callIdsOf(one, biddableOf.get(one.projectId) ?? [])),
      viewer,
    );
    const looksAt = grouped(await stored.looksOf(viewer.accountId), ({ noticeId }) => noticeId);
    const colleague = bidDesk.team.directory();

    const rows: TriageRow[] = [];
    for (const { projectId, subscriptionIds } of wanted.values()) {
      const entry = ledger.entryOf(projectId);
      const all = callsOf.get(projectId) ?? [];
      const open = all.filter(takesBids);
      const [lead, ...others] = (open.length === 0 && entry.state === 'dropped' ? all : open).sort(
        byPromise,
      );
      if (!lead) continue;
      const looks = (biddableOf.get(projectId) ?? []).flatMap(({ id }) => looksAt.get(id) ?? []);
      rows.push({
        projectId,
        state: entry.state,
        calls: [lead, ...others],
        subscriptionIds: distinct(subscriptionIds),
        cards: await Promise.all(
          entry.cards.map(async (card) => ({ ...card, owner: await colleague(card.ownerId) })),
        ),
        decisions: await Promise.all(entry.decisions.map((one) => shownDecision(one, colleague))),
        lookerIds: distinct(looks.map(({ userId }) => userId)),
        version: versionOfRow(entry, biddableOf.get(projectId)),
      });
    }

    return {
      ...stamp,
      rows,
      truncated: matched.truncated,
      team: await bidDesk.team.of(viewer),
      subscriptions: await Promise.all(
        sources.map(async (source) => ({ ...source, owner: await colleague(source.userId) })),
      ),
    };
  }

  return { list, version };
}
