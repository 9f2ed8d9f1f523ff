import {
  openGetNotice,
  openGetOrganisation,
  openGetProject,
  openSearch,
} from '@tw/contract-open-api';
import type { Insight } from '@tw/server-insight';
import { Refusal, route } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { deadlineName, type TermChange } from '@tw/vocabulary';

export interface LookupSources extends UpToSearch {
  insight: Insight;
}

const timesAndBudget = (changes: TermChange[]) =>
  changes.flatMap(({ lot, field, from, to }) => {
    const name =
      field === 'budgetFen' && lot === null
        ? ('budget' as const)
        : deadlineName.options.find((one) => field === `deadlines.${one}`);
    const before = typeof from === 'number' ? from : null;
    return name && typeof to === 'number' ? { field: name, lot, before, after: to } : [];
  });

export function lookupRoutes({ membership, notices, search, insight }: LookupSources) {
  return [
    route(openSearch, async ({ input: { sort, size, after, ...query }, viewer }) => {
      const restricted = await search.restrict(query, viewer);
      const at = after?.at ?? restricted.now;
      // What a person mutes on the screen is not withheld from their program.
      const selection = { ...restricted, withoutProjects: [], now: at, upToId: after?.upToId };
      const { total, ids, next, newestId } = await search.find(selection, {
        sort,
        limit: size,
        after,
      });
      return {
        total,
        items: await notices.summaries(ids, viewer),
        next: next && { ...next, at, upToId: after?.upToId ?? newestId },
      };
    }),

    route(openGetNotice, async ({ input, viewer }) => {
      const { content, ...summary } = await notices.detail(input.id, viewer);
      if (!content) throw await membership.upgradeRefusal(viewer, 'fullNoticesPerDay');
      return {
        ...summary,
        ...content,
        changes: timesAndBudget(content.changes),
        termChanges: content.changes,
      };
    }),

    route(openGetProject, async ({ input: { id }, viewer }) => {
      const shown = await notices.summaries(await notices.lookups.idsOfProject(id), viewer);
      if (shown.length === 0)
        throw new Refusal('notFound', '该项目不存在、已并入其他项目，或不在会员权限范围内');
      return { id, notices: shown };
    }),

    route(openGetOrganisation, ({ input, viewer }) => insight.profileFor(input, viewer)),
  ];
}
