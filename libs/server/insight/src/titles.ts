import type { Notices } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';

/** Gives rows their notices' titles as a member sees them, since a title can hold a phone number. */
export async function titled<Row extends { noticeId: number }>(
  notices: Notices,
  rows: Row[],
  viewer: Viewer | null,
) {
  const ids = rows.map(({ noticeId }) => noticeId);
  const shown = viewer ? await notices.summaries([...new Set(ids)], viewer) : [];
  const titles = new Map(shown.map(({ id, title }) => [id, title]));
  return rows.map((row) => ({ ...row, title: titles.get(row.noticeId) ?? '' }));
}
