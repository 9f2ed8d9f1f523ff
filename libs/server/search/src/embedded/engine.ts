import type { Found, Selection, Slice } from '../notice-index/notice-index';
import { createBitmaps } from './bitmaps';
import { candidatesOf, keep } from './candidates';
import { Columns } from './columns';
import { countFacets, faultsOf } from './facets';
import { openIndexFile } from './index-file';
import { sliceOf } from './ordering';
import { createWriter } from './writer';

/** The embedded index as blocking calls, for whichever thread runs them. */
export function openEngine(dataDir: string) {
  const file = openIndexFile(dataDir);
  const columns = new Columns(file);
  const bitmaps = createBitmaps(file);
  const countLive = file.prepare<[], number>('select count(slot) from entries').pluck();

  /** One transaction, so that the arrays and the words are read at the same moment. */
  const reading = <Result>(read: () => Result) =>
    file.transaction(() => {
      columns.catchUp();
      return read();
    })();

  return {
    ...createWriter(file),

    search: (selection: Selection, slice: Slice): Found =>
      reading(() => {
        const candidates = candidatesOf(selection, columns, bitmaps);
        const faults = faultsOf(selection.query, columns.profiles);
        const facets = countFacets(candidates, slice.facets ?? [], faults, columns);
        const slots = faults
          ? keep(candidates, (slot) => faults[columns.profile[slot] ?? 0] === 0)
          : candidates;
        return {
          total: slots.length,
          newestId: columns.newestId,
          facets,
          ...sliceOf(slots, slice, selection.now, columns),
        };
      }),

    // Not from the arrays, which a process that only writes need never load.
    size: () => countLive.get() ?? 0,

    close: () => void file.close(),
  };
}

export type Engine = ReturnType<typeof openEngine>;
