import { Refusal } from '@tw/server-platform';
import type { NoticeIndex } from '../notice-index/notice-index';
import { readsOver } from '../notice-index/reads';

/** The same index, but for its answers while it is incomplete: those are refused. */
export function answeringWhenWhole(
  index: NoticeIndex,
  isWhole: () => Promise<boolean>,
): NoticeIndex {
  // Asked after the read, which may be the first to find the index gone.
  const vouchedFor = <Result>(read: Promise<Result>) =>
    read.finally(async () => {
      const whole = await isWhole().catch(() => undefined);
      if (whole === undefined) throw new Refusal('unavailable', '搜索服务暂时不可用，请稍后再试');
      if (!whole) throw new Refusal('unavailable', '搜索索引正在重建，请稍后再试');
    });

  return {
    ...index,
    ...readsOver((selection, slice) => vouchedFor(index.search(selection, slice))),
    ids: (selection) => vouchedFor(index.ids(selection)),
    newestId: () => vouchedFor(index.newestId()),
  };
}
