import type { Found, Seal, Selection, Slice } from '../notice-index/notice-index';
import { Columns } from './columns';
import { foldedSliceOf } from './folding';
import { createHolders } from './holders';
import { openIndexFile, watchIndexFile } from './index-file';
import { ascendingIds, ranking, sliceOf } from './ordering';
import { createSelector } from './selector';
import { createWriter } from './writer';

/** The embedded index as blocking calls, for whichever thread runs them. */
export function openEngine(dataDir: string) {
  const file = openIndexFile(dataDir);
  const columns = new Columns(file);
  const holders = createHolders(file);
  const { select, selectAndKeep } = createSelector(columns, holders);
  const countLive = file.prepare<[], number>('select count(slot) from entries').pluck();
  const readSeal = file.prepare<[], Seal>('select id, version from seal');
  const isInPlace = watchIndexFile(file);
  const openedWith = readSeal.get();

  /** One transaction, so that the arrays and the words are read at the same moment. */
  const reading = <Result>(read: () => Result) =>
    file.transaction(() => {
      columns.catchUp();
      return read();
    })();

  return {
    ...createWriter(file),

    ids: (selection: Selection) => reading(() => ascendingIds(select(selection).ordinals, columns)),

    search: (selection: Selection, slice: Slice): Found =>
      reading(() => {
        const { ordinals, facets } = (slice.limit > 0 ? selectAndKeep : select)(
          selection,
          slice.facets,
        );
        const rankAt = ranking(slice.sort, selection, holders, columns);
        return {
          total: ordinals.length,
          newestId: columns.newestId,
          facets,
          ...(slice.fold ? foldedSliceOf : sliceOf)(ordinals, slice, rankAt, columns),
        };
      }),

    newestId: () => reading(() => columns.newestId),

    // Not from the arrays, which a process that only writes need never load.
    size: () => countLive.get() ?? 0,

    seal: () => readSeal.get(),

    /** Under another seal, the file is no longer the one that the arrays were read from. */
    isCurrent: () => isInPlace() && readSeal.get()?.id === openedWith?.id,

    close: () => void file.close(),
  };
}

export type Engine = ReturnType<typeof openEngine>;
