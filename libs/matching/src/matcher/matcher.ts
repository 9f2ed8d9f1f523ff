import { passesFit, type MemberQuery } from '../eligibility/fit-filter';
import type { Matchable } from '../query/matchable';
import { fixedRangesOf, inRange, measuresOf, statusRange, type Range } from '../query/ranges';
import { createFeatures } from './features';
import { createPostings } from './postings';
import { appendRule, ruleHolds, ruleOf } from './rules';

export interface Matcher<Key> {
  /** The keys of the queries that the notice matches, once each, in no particular order. */
  match(notice: Matchable, now: number): Key[];
}

interface Bounds {
  ranges: Range[];
  query: MemberQuery;
}

/** Matches one notice against many queries at once. It is immutable: build another when they change. */
export function createMatcher<Key>(
  entries: Iterable<{ key: Key; query: MemberQuery }>,
): Matcher<Key> {
  const features = createFeatures();
  const postings = createPostings();
  const keys: Key[] = [];
  const bounds: (Bounds | null)[] = [];
  const starts: number[] = [];
  const code: number[] = [];

  for (const { key, query } of entries) {
    const rule = ruleOf(query, features);
    const ranges = fixedRangesOf(query);
    postings.add(keys.length, rule.triggers, query.regions);
    keys.push(key);
    bounds.push(ranges.length > 0 || query.status || query.fit ? { ranges, query } : null);
    starts.push(code.length);
    appendRule(code, rule);
  }

  const program = Int32Array.from(code);
  const detect = features.createDetector();
  const worthTrying = postings.pack(features.count());
  const present = new Uint8Array(features.count());
  const tried = new Uint8Array(keys.length);

  function match(notice: Matchable, now: number): Key[] {
    const found = detect(notice);
    present.fill(0);
    tried.fill(0);
    for (const feature of found) present[feature] = 1;

    const measures = measuresOf(notice);
    const holds = (range: Range) => inRange(measures[range.field], range);
    const within = ({ ranges, query }: Bounds) =>
      ranges.every(holds) &&
      (!query.status || holds(statusRange(query.status, now))) &&
      passesFit(query, notice, now);

    const matched: Key[] = [];
    for (const query of worthTrying(found, notice.province)) {
      if (tried[query] === 1) continue;
      tried[query] = 1;
      if (!ruleHolds(program, starts[query] ?? 0, present)) continue;
      const bounded = bounds[query];
      if (!bounded || within(bounded)) matched.push(keys[query] as Key);
    }
    return matched;
  }

  return { match };
}
