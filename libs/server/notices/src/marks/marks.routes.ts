import {
  forgetVisits,
  listMarkedNotices,
  markNoticesRead,
  muteProject,
  starNotice,
  starProposedProject,
} from '@tw/contract';
import { Refusal, route, type RouteContext, type Viewer } from '@tw/server-platform';
import { textMask } from '../presenting/masking';
import type { Presenter } from '../presenting/presenter';

const mostKept = 10_000;
const keptNames = { starred: '收藏', muted: '屏蔽' };

export function markRoutes({
  platform: { clock },
  identity,
  repositories: { marks },
  summaries,
}: Presenter) {
  /** Only what a member may see can be marked, since a list of marks shows titles. Unmarking is always allowed. */
  async function keep(viewer: Viewer, mark: 'starred' | 'muted', id: number) {
    await summaries.presentOne(id, viewer);
    if ((await marks.count(viewer.userId, mark)) >= mostKept)
      throw new Refusal('conflict', `最多${keptNames[mark]} ${mostKept} 条，请先取消一些`);
    await marks.add(viewer.userId, [mark], [id], clock.now());
  }

  async function star({ input: { id, starred: wanted }, viewer }: RouteContext<typeof starNotice>) {
    const starred = wanted ?? !(await marks.among(viewer.userId, 'starred', [id])).has(id);
    await (starred ? keep(viewer, 'starred', id) : marks.remove(viewer.userId, 'starred', [id]));
    return { starred };
  }

  return [
    route(starNotice, star),
    route(starProposedProject, star),

    route(muteProject, async ({ input: { id, muted }, viewer }) => {
      await marks.removeFromProjectOf(viewer.userId, 'muted', id);
      if (muted) await keep(viewer, 'muted', id);
    }),

    route(markNoticesRead, async ({ input: { ids, read }, viewer }) => {
      const shown = read ? (await summaries.summaries(ids, viewer)).map(({ id }) => id) : [];
      if (shown.length > 0) await marks.add(viewer.userId, ['read'], shown, clock.now());
      if (!read) await marks.remove(viewer.userId, 'read', ids);
    }),

    route(listMarkedNotices, async ({ input, viewer }) => {
      const userId = await identity.viewedUser(viewer, input.userId, 'history');
      const { total, items } = await marks.list(userId, input.mark, input);
      const shown = await summaries.summaries(
        items.map(({ id }) => id),
        viewer,
      );
      return {
        total,
        items: items.map(({ id, title, markedAt }) => {
          const notice = shown.find((summary) => summary.id === id) ?? null;
          return { id, title: notice?.title ?? textMask([])(title), markedAt, notice };
        }),
      };
    }),

    route(forgetVisits, ({ input: { id }, viewer: { userId } }) =>
      id === undefined ? marks.removeAll(userId, 'visited') : marks.remove(userId, 'visited', [id]),
    ),
  ];
}
