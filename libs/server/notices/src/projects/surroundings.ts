import { distinct, grouped } from '@tw/vocabulary';
import type { LooseNotice } from '../catalogue/stored-notice';
import type { Repositories } from '../storage/repositories';
import { largestProject, mayLink, partOf, type Linkable, type LinkKey, type Part } from './linking';

type Placed = Part<Linkable & { projectId: number }>;

const furthestHop = 3;

/** Finds the projects, other than the `known` ones, that some notices could join. It reads each key once. */
function projectFinder({ notices }: Repositories) {
  const read = { titleKey: new Map<string, Placed[]>(), numberKey: new Map<string, Placed[]>() };

  async function sharing(column: LinkKey, keys: string[]) {
    const unread = keys.filter((key) => !read[column].has(key));
    const found = (await notices.withKeys(column, unread)).map(partOf);
    const byKey = grouped(found, ({ notice }) => notice[column]);
    for (const key of unread) read[column].set(key, byKey.get(key) ?? []);
    return keys.flatMap((key) => read[column].get(key) ?? []);
  }

  return async (seekers: LooseNotice[], known: number[]) => {
    const near = new Set(known);
    const parts = seekers.map(partOf);
    for (const column of ['titleKey', 'numberKey'] as const) {
      const own = grouped(parts, ({ notice }) => notice[column]);
      for (const theirs of await sharing(column, distinct(own.keys()))) {
        const { projectId, [column]: key } = theirs.notice;
        if (!near.has(projectId) && own.get(key)?.some((part) => mayLink(part, theirs)))
          near.add(projectId);
      }
    }
    // A full project takes no more notices, so settling it again for each newcomer would be waste.
    const found = [...near].slice(known.length);
    const full = await notices.projectsOfAtLeast(largestProject, found);
    return found.filter((id) => !full.has(id));
  };
}

/**
 * The projects to be linked afresh, with their other notices. A notice that loses its link may
 * have a second choice, so the projects near those notices come too.
 */
export async function surroundings(
  repositories: Repositories,
  { loose, left, renewed }: { loose: LooseNotice[]; left: number[]; renewed: Set<number> },
) {
  const projectsNear = projectFinder(repositories);
  const othersIn = async (ids: number[]) =>
    (await repositories.notices.ofProjects(ids)).filter(({ id }) => !renewed.has(id));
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
