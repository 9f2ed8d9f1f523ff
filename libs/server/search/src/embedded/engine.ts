import type { SearchFacet } from '@tw/contract';
import type { Found, Selection, Slice } from '../notice-index/notice-index';
import { createBitmaps } from './bitmaps';
import { candidatesOf } from './candidates';
import { Columns } from './columns';
import { applyFacetFilters, countFacets } from './facets';
import { openIndexFile } from './index-file';
import { sliceOf } from './ordering';
import { createWriter } from './writer';

/** The embedded index as blocking calls, for whichever thread runs them. */
export function openEngine(dataDir: string) {
  const file = openIndexFile(dataDir);
  const columns = new Columns(file);
  const bitmaps = createBitmaps(file);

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
        const slots = applyFacetFilters(
          candidatesOf(selection, columns, bitmaps),
          selection.query,
          columns,
        );
        return {
          total: slots.length,
          newestId: columns.newestId,
          ...sliceOf(slots, slice, selection.now, columns),
        };
      }),

    aggregate: (selection: Selection, facets: readonly SearchFacet[]) =>
      reading(() =>
        countFacets(candidatesOf(selection, columns, bitmaps), selection.query, facets, columns),
      ),

    size: () => reading(() => columns.size),

    close: () => void file.close(),
  };
}

export type Engine = ReturnType<typeof openEngine>;
