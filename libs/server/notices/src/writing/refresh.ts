import type { Platform } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { noticeStored, type NoticesStored } from '../catalogue/notice-stored';
import { packPlacement } from '../catalogue/packed-placement';
import {
  draftOf,
  looseNotice,
  type LooseNotice,
  type StoredNotice,
} from '../catalogue/stored-notice';
import { composeRuled } from '../decisions/compose-ruled';
import { gathered } from '../decisions/gathering';
import { isTakenDown, type Ruling } from '../decisions/rulings';
import { linkProjects } from '../projects/linking';
import { withMembersApart } from '../projects/members-notices';
import { projectRow } from '../projects/project-row';
import { settle } from '../projects/placement';
import { surroundings } from '../projects/surroundings';
import { fillChanges } from '../quality/filled-fields';
import type { Repositories } from '../storage/repositories';

interface Options extends Pick<NoticesStored, 'cause' | 'batchId'> {
  /** Notices whose text differs although their records say the same. */
  retexted?: Set<number>;
  /** Notices that the caller has composed already, from all their records. */
  ready?: LooseNotice[];
  /** Whether a notice that appears has been here before. Only an import brings others. */
  isKnown?: (id: number) => boolean;
  /** Notices that were gone already, and now lead to others. They are told of as removed. */
  succeeded?: number[];
}

const isSame = (a: StoredNotice, b: StoredNotice | undefined) =>
  a.digest === b?.digest && a.projectId === b.projectId && packPlacement(a) === packPlacement(b);

const lastRevision = ({ facts }: StoredNotice) => facts.revisions?.at(-1)?.recordId;

const revisedAmong = (written: StoredNotice[], before: Map<number, StoredNotice>) =>
  written.flatMap((notice): [number, number][] => {
    const [was, recordId] = [before.get(notice.id), lastRevision(notice)];
    return was && recordId && recordId !== lastRevision(was) ? [[notice.id, recordId]] : [];
  });

const placed = (notices: LooseNotice[]): StoredNotice[][] =>
  linkProjects(notices).map((members) => {
    const projectId = Math.min(...members.map(({ id }) => id));
    return settle(members).map((notice) => Object.assign(notice, { projectId }));
  });

/**
 * Notices, projects and organisations are all derived from records and decisions. Every write
 * changes those two, then calls this in the same transaction with the notices that it touched.
 */
export function createRefresh(platform: Platform, repositories: Repositories) {
  const { records, notices, organisations, fills } = repositories;

  async function compose(ids: number[], rulings: Map<number, Ruling[]>) {
    const now = platform.clock.now();
    const shown = ids.filter((id) => !isTakenDown(rulings.get(id)));
    return [...(await records.byNotice(shown))].map(([id, own]) => {
      const notice = composeRuled(own, rulings.get(id), now);
      return looseNotice(notice.lead, own, draftOf(notice), now);
    });
  }

  return async function refresh(
    touched: number[],
    { retexted, ready = [], succeeded = [], isKnown = () => true, ...origin }: Options,
  ): Promise<NoticesStored> {
    const { ids, rulings } = await gathered(repositories, touched);
    const before = new Map((await notices.byIds(ids)).map((notice) => [notice.id, notice]));
    const given = rulings.size === 0 ? ready : [];
    const givenIds = new Set(given.map(({ id }) => id));
    const others = ids.filter((id) => !givenIds.has(id));
    const composed = await withMembersApart(repositories, [
      ...given,
      ...(await compose(others, rulings)),
    ]);
    const alive = new Set(composed.map(({ id }) => id));
    const removed = [...before.keys()].filter((id) => !alive.has(id));
    const loose = composed.filter(
      ({ id, digest }) => digest !== before.get(id)?.digest || retexted?.has(id),
    );
    const renewed = new Set([...loose.map(({ id }) => id), ...removed]);

    const left = distinct([...renewed].map((id) => before.get(id)?.projectId ?? null));
    const { projectIds, neighbours } = await surroundings(repositories, { loose, left, renewed });
    for (const notice of neighbours) before.set(notice.id, notice);

    const projects = placed([...neighbours, ...loose]);
    const written = projects
      .flat()
      .filter((notice) => renewed.has(notice.id) || !isSame(notice, before.get(notice.id)));
    written.sort((a, b) => a.id - b.id);
    const added = written.filter(({ id }) => !before.has(id)).map(({ id }) => id);
    const changed = written.filter(({ id }) => before.has(id)).map(({ id }) => id);

    const named = await organisations.detach([...changed, ...removed]);
    await notices.remove(removed);
    await notices.save(written);
    await notices.saveFacts(written.filter(({ id }) => renewed.has(id)));
    await notices.replaceProjects(projectIds, projects.flatMap(projectRow));
    await organisations.attach(written);
    await organisations.prune(named);
    await fills.add(
      fillChanges(
        [...changed, ...removed].flatMap((id) => before.get(id) ?? []),
        written,
      ),
    );

    const revised = origin.cause === 'import' ? revisedAmong(written, before) : [];
    const returned = added.filter(isKnown);
    const event = {
      ...origin,
      added,
      ...(returned.length > 0 && { returned }),
      changed,
      ...(revised.length > 0 && { revised }),
      removed: [...removed, ...succeeded],
    };
    if (written.length + event.removed.length > 0) await platform.jobs.emit(noticeStored, event);
    return event;
  };
}

export type Refresh = ReturnType<typeof createRefresh>;
