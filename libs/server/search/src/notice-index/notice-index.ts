import type { NoticeSort, SearchFacet, SearchFacets, SearchPosition } from '@tw/contract';
import type { Matchable, MemberQuery } from '@tw/matching';

/** How far back a level may look. Null is no limit, and only Infinity shuts out undated notices. */
export interface Reach {
  since: number | null;
  /** Where `since` applies, as it does to notices of no known province. */
  provinces: string[] | null;
  sinceElsewhere: number | null;
}

/** A set of notices. Pages, counts, facets and exports of one selection agree. */
export interface Selection {
  query: MemberQuery;
  /** The time against which deadlines are read. */
  now: number;
  reach?: Reach;
  projectId?: number;
  withoutProjects?: number[];
  withoutIds?: number[];
  /** Ids only grow, so this leaves out whatever arrives later. */
  upToId?: number;
  /** Keeps only what arrived after the notice with this id. */
  afterId?: number;
}

export interface Slice {
  sort: NoticeSort;
  limit: number;
  /** Counted from `after`, where that is given. */
  offset?: number;
  after?: SearchPosition;
  /** Only the first match of each project is a row. */
  fold?: boolean;
  /** Counted in the same pass, as `aggregate` counts them. */
  facets?: readonly SearchFacet[];
}

export interface Found {
  total: number;
  ids: number[];
  /** With `fold`: the number of rows, and by the id of each of these, the matches of its project. */
  folded?: { projects: number; sizes: Record<number, number> };
  /** The position of the last id, when more follow. */
  next: SearchPosition | null;
  /** The highest id in the index, for `upToId`. */
  newestId: number;
  facets: SearchFacets;
}

export interface IndexChanges {
  /** From `takeVersion`, taken before the notices were loaded. */
  version: number;
  put: Matchable[];
  remove: number[];
  /** Becomes the seal, with this version, unless the seal has a higher one. */
  sealId?: string;
}

/** Whose notices an index holds, and up to which write. */
export interface Seal {
  id: string;
  version: number;
}

export type Write = (changes: IndexChanges) => Promise<void>;

/** Everything selects notices through this. It holds no record, and can be rebuilt from them. */
export interface NoticeIndex {
  /** As the operator is told it. */
  engine: string;
  search(selection: Selection, slice: Slice): Promise<Found>;
  /** Each facet is counted without its own filter, so it also shows what another choice would give. */
  aggregate(selection: Selection, facets: readonly SearchFacet[]): Promise<SearchFacets>;
  /** Every id of the selection as it is now, in order and in batches. */
  scan(selection: Selection, sort: NoticeSort): AsyncIterable<number[]>;
  /** The same ids at once, ascending, for a caller that needs no ranking. */
  ids(selection: Selection): Promise<Uint32Array>;
  /** As `search` gives it, without a search. */
  newestId(): Promise<number>;

  /** A number higher than any given before, to any process, even by an index that was lost. */
  takeVersion(): Promise<number>;
  /** Skips a notice that was last written under a higher version, so a slow writer undoes nothing. */
  write: Write;
  /** Lets `fill` write every notice, by the way that suits so many. Searches and other writes go on meanwhile. */
  rebuild<Result>(fill: (write: Write) => Promise<Result>): Promise<Result>;
  /** Removes the notices that were last written under a version below this one. */
  prune(version: number): Promise<void>;
  /** Takes the words that no notice has any more out of the files, where those are ours. */
  wipe?(): Promise<void>;
  /** A new index has none. */
  seal(): Promise<Seal | undefined>;
  size(): Promise<number>;
  close(): Promise<void>;
}
