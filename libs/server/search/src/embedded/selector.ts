import type { SearchFacet, SearchFacets } from '@tw/contract';
import { RecentlyUsed } from '@tw/server-platform';
import type { Selection } from '../notice-index/notice-index';
import { candidatesOf } from './candidates';
import type { Columns } from './columns';
import { countFacets, faultsOf } from './facets';
import type { Holders } from './holders';
import { keepFaultless } from './keep';

interface Selected {
  /** Ascending. The next call may overwrite them. */
  ordinals: Int32Array;
  facets: SearchFacets;
}

// At a million notices this many take up to 32 MB.
const keptSelections = 8;

// JSON would write an infinite limit as null, which means no limit.
const withInfinity = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;

export function createSelector(columns: Columns, holders: Holders) {
  const kept = new RecentlyUsed<Selected>(keptSelections);

  function select(selection: Selection, counted: readonly SearchFacet[] = []): Selected {
    const candidates = candidatesOf(selection, columns, holders);
    const faults = faultsOf(selection.query, columns.profiles);
    const facets = countFacets(candidates, counted, faults, columns);
    const ordinals = faults ? keepFaultless(candidates, columns.profile, faults) : candidates;
    return { ordinals, facets };
  }

  /** Equal for selections of the same notices, until the index changes. */
  function keyOf({ now, upToId = Infinity, ...rest }: Selection) {
    const time = rest.query.status || rest.query.fit ? now : null;
    const state = [columns.lastChange, Math.min(upToId, columns.newestId), time, rest];
    return JSON.stringify(state, withInfinity);
  }

  return {
    select,

    /** For a page, after which a member often asks for the next one or for another order. */
    selectAndKeep(selection: Selection, counted: readonly SearchFacet[] = []): Selected {
      const key = keyOf(selection);
      let selected = kept.get(key);
      if (!selected || counted.some((facet) => !selected?.facets[facet])) {
        const { ordinals, facets } = select(selection, counted);
        selected = { ordinals: ordinals.slice(), facets };
      }
      kept.set(key, selected);
      const { ordinals, facets } = selected;
      return {
        ordinals,
        facets: Object.fromEntries(counted.map((facet) => [facet, facets[facet]])),
      };
    },
  };
}
