import { defineJob, handle, inChunks } from '@tw/server-platform';
import { noticeStored } from '../catalogue/notice-stored';
import { byStaff } from '../decisions/deciding';
import type { Writer } from '../writing/writer';

export const regroupOrganisation = defineJob<number>('notices.regroup-organisation');

/** Gives each mention of an organisation to the one that its name leads to, now that an alias has come or gone. */
export function regroupJob({ platform, repositories: { organisations, notices }, lock }: Writer) {
  async function regroup(noticeIds: number[]) {
    const stored = await notices.byIds(noticeIds);
    const changed = stored.map(({ id }) => id);
    await organisations.detach(changed);
    await organisations.attach(stored);
    await platform.jobs.emit(noticeStored, { ...byStaff, added: [], changed, removed: [] });
  }

  return handle(regroupOrganisation, async (id) => {
    for (const slice of inChunks(await organisations.noticeIdsOf(id), 200))
      await lock.holdForSlice(0, () => regroup(slice));
    await lock.hold(async () => {
      await organisations.rehomeFirmRecords(id);
      await organisations.prune([id]);
    });
  });
}
