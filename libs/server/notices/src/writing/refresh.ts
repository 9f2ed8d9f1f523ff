import type { Platform } from '@tw/server-platform';
import { noticeStored, type NoticesStored } from '../catalogue/notice-stored';
import { narrowColumns, type LooseNotice, type StoredNotice } from '../catalogue/stored-notice';
import { composeRuled } from '../decisions/compose-ruled';
import { gathered } from '../decisions/gathering';
import { isTakenDown, type Ruling } from '../decisions/rulings';
import { largestProject, linkProjects, mayLink, partOf } from '../projects/linking';
import { projectRow } from '../projects/project-row';
import { settle } from '../projects/standing';
import { fillChanges } from '../quality/filled-fields';
import { stated } from '../records/layers';
import { digest } from '../storage/digest';
import { distinct, grouped } from '../storage/grouped';
import type { Repositories } from '../storage/repositories';

interface Options extends Pick<NoticesStored, 'cause' | 'batchId'> {
  /** Notices whose text differs although their records say the same. */
  retexted?: Set<number>;
}

const furthestHop = 3;

const isSame = (a: StoredNotice, b: StoredNotice | undefined) =>
  a.digest === b?.digest &&
  a.projectId === b.projectId &&
  JSON.stringify(a.standing) === JSON.stringify(b.standing);

const placed = (notices: LooseNotice[]): StoredNotice[][] =>
  linkProjects(notices).map((members) => {
    const projectId = Math.min(...members.map(({ id }) => id));
    return settle(members).map((notice) => ({ ...notice, projectId }));
  });

/**
 * Notices, projects and organisations are all derived from records and decisions. Every write
 * changes those two, then calls this in the same transaction with the notices that it touched.
 */
export function createRefresh(platform: Platform, repositories: Repositories) {
  const { records, notices, organisations, marks, fills } = repositories;

  async function compose(ids: number[], rulings: Map<number, Ruling[]>): Promise<LooseNotice[]> {
    const now = platform.clock.now();
    const shown = ids.filter((id) => !isTakenDown(rulings.get(id)));
    return [...(await records.byNotice(shown))].map(([id, own]) => {
      const { lead, ...composed } = composeRuled(own, rulings.get(id), now);
      const columns = {
        ...narrowColumns(composed),
        sites: distinct(own.map(({ site }) => site))
          .sort()
          .join(' '),
        leadRecordId: lead.id,
      };
      const said = digest([
        columns,
        stated(composed.facts),
        distinct(own.map(({ identity }) => identity)),
      ]);
      return { id, ...columns, facts: composed.facts, digest: said, storedAt: now };
    });
  }

  /** The projects, other than the `known` ones, that these notices could join. */
  async function projectsNear(seekers: LooseNotice[], known: number[]) {
    const near = new Set(known);
    for (const column of ['titleKey', 'numberKey'] as const) {
      const own = grouped(seekers.map(partOf), ({ notice }) => notice[column]);
      for (const other of await notices.withKeys(column, distinct(own.keys()))) {
        if (near.has(other.projectId)) continue;
        const theirs = partOf(other);
        if (own.get(other[column])?.some((part) => mayLink(part, theirs)))
          near.add(other.projectId);
      }
    }
    // A full project takes no more notices, so settling it again for each newcomer would be waste.
    const found = [...near].slice(known.length);
    const full = await notices.projectsOfAtLeast(largestProject, found);
    return found.filter((id) => !full.has(id));
  }

  /**
   * The projects to be linked afresh, with their other notices. A notice that loses its link may
   * have a second choice, so the projects near those notices come too.
   */
  async function surroundings(loose: LooseNotice[], left: number[], renewed: Set<number>) {
    const othersIn = async (ids: number[]) =>
      (await notices.ofProjects(ids)).filter(({ id }) => !renewed.has(id));
    const projectIds = [...left, ...(await projectsNear(loose, left))];
    const neighbours = await othersIn(projectIds);
    for (let hop = 0, found = neighbours; hop < furthestHop && found.length > 0; hop++) {
      const further = await projectsNear(found, projectIds);
      found = await othersIn(further);
      projectIds.push(...further);
      neighbours.push(...found);
    }
    return { projectIds, neighbours };
  }

  return async function refresh(
    touched: number[],
    { retexted, ...origin }: Options,
  ): Promise<NoticesStored> {
    const { ids, rulings } = await gathered(repositories, touched);
    const before = new Map((await notices.byIds(ids)).map((notice) => [notice.id, notice]));
    const composed = await compose(ids, rulings);
    const alive = new Set(composed.map(({ id }) => id));
    const removed = [...before.keys()].filter((id) => !alive.has(id));
    const loose = composed.filter(
      ({ id, digest }) => digest !== before.get(id)?.digest || retexted?.has(id),
    );
    const renewed = new Set([...loose.map(({ id }) => id), ...removed]);

    const left = distinct([...renewed].map((id) => before.get(id)?.projectId ?? null));
    const { projectIds, neighbours } = await surroundings(loose, left, renewed);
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
    await marks.removeOrphans(ids.filter((id) => !alive.has(id)));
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

    const event = { ...origin, added, changed, removed };
    if (written.length + removed.length > 0) await platform.jobs.emit(noticeStored, event);
    return event;
  };
}

export type Refresh = ReturnType<typeof createRefresh>;
