import { distinct, grouped } from '@tw/vocabulary';
import type { Repositories } from '../storage/repositories';

/** Members' marks, for the libs above. */
export const createMarks = ({ marks }: Repositories) => ({
  mutedProjectIds: (userId: number) => marks.projectIds(userId, 'muted'),
  readIds: (userId: number) => marks.noticeIds(userId, 'read'),
  starredIds: async (userId: number) =>
    (await marks.all(userId, 'starred')).map(({ noticeId }) => noticeId),
  followedNews: marks.newsOfStarred,

  /** A star on any notice follows its project, from the first such star, unless the member has muted it. */
  async followers(projectIds: readonly number[]) {
    const byFollowing = grouped(
      await marks.onProjects(distinct(projectIds)),
      ({ userId, projectId }) => `${userId} ${projectId}`,
    );
    return [...byFollowing.values()]
      .filter((own) => own.every(({ mark }) => mark === 'starred'))
      .map(([{ userId, projectId, at }]) => ({ userId, projectId, since: at }));
  },
});

export const personalDataOf = async ({ marks, reports }: Repositories, userId: number) => ({
  starredNotices: await marks.all(userId, 'starred'),
  mutedProjects: await marks.all(userId, 'muted'),
  browsingHistory: await marks.all(userId, 'visited'),
  readNotices: await marks.all(userId, 'read'),
  factReports: await reports.ofUser(userId),
});
