import type { NoticeRecord } from '@tw/server-notices';
import { startNotices } from '@tw/server-notices/testing';
import type { StartOptions } from '@tw/server-platform/testing';
import { openEmbeddedIndex } from '../embedded/embedded-index';
import { createSearch } from '../search';

export async function startSearch(options?: StartOptions) {
  const lower = await startNotices(options);
  const index = openEmbeddedIndex(lower.platform.config.DATA_DIR);
  const search = await lower.mount(createSearch({ ...lower, index }));

  /** Stores notices, and returns their ids once they can be found. */
  async function addSearchable(records: Partial<NoticeRecord>[]) {
    const ids = await lower.addNotices(records);
    await search.catchUp();
    return ids;
  }

  return { ...lower, search, addSearchable };
}
