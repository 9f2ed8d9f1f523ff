import type { NoticeQuery } from '@tw/contract';
import type { Matchable } from '../query/matchable';
import { fixedRangesOf, inRange, measuresOf, statusRange, type Range } from '../query/ranges';
import { createFeatures } from './features';
import { appendRule, ruleHolds, ruleOf } from './rules';

export interface Matcher<Key> {
  /** The keys of the queries that the notice matches, once each, in no particular order. */
  match(notice: Matchable, now: number): Key[];
}

interface Bounds {
  ranges: Range[];
  status: NoticeQuery['status'];
}

const anywhere = '';

const provincesOf = ({ regions }: NoticeQuery) =>
  regions.length === 0
    ? [anywhere]
    : new Set(regions.map((region) => region.split('/')[0] ?? region));

function boundsOf(query: NoticeQuery): Bounds | null {
  const ranges = fixedRangesOf(query);
  return ranges.length > 0 || query.status ? { ranges, status: query.status } : null;
}

/** Matches one notice against many queries at once. It is immutable: build another when they change. */
export function createMatcher<Key>(
  entries: Iterable<{ key: Key; query: NoticeQuery }>,
): Matcher<Key> {
  const features = createFeatures();
  const keys: Key[] = [];
  const bounds: (Bounds | null)[] = [];
  const starts: number[] = [];
  const code: number[] = [];
  /** Province, then trigger feature, to the numbers of the queries worth trying. */
  const postings = new Map<string, Map<number, number[]>>();

  for (const { key, query } of entries) {
    const rule = ruleOf(query, features);
    for (const province of provincesOf(query)) {
      const byTrigger = postings.get(province) ?? new Map<number, number[]>();
      postings.set(province, byTrigger);
      for (const trigger of rule.triggers) {
        const queries = byTrigger.get(trigger);
        if (queries) queries.push(keys.length);
        else byTrigger.set(trigger, [keys.length]);
      }
    }
    keys.push(key);
    bounds.push(boundsOf(query));
    starts.push(code.length);
    appendRule(code, rule);
  }

  const program = Int32Array.from(code);
  const detect = features.createDetector();
  const present = new Uint8Array(features.count());
  const tried = new Uint8Array(keys.length);

  function match(notice: Matchable, now: number): Key[] {
    const found = detect(notice);
    present.fill(0);
    tried.fill(0);
    for (const feature of found) present[feature] = 1;

    const measures = measuresOf(notice);
    const holds = (range: Range) => inRange(measures[range.field], range);
    const within = ({ ranges, status }: Bounds) =>
      ranges.every(holds) && (!status || holds(statusRange(status, now)));

    const matched: Key[] = [];
    for (const province of [anywhere, notice.province]) {
      const byTrigger = province === null ? undefined : postings.get(province);
      if (!byTrigger) continue;
      for (const feature of found) {
        for (const number of byTrigger.get(feature) ?? []) {
          if (tried[number] === 1) continue;
          tried[number] = 1;
          if (!ruleHolds(program, starts[number] ?? 0, present)) continue;
          const bounded = bounds[number];
          if (!bounded || within(bounded)) matched.push(keys[number] as Key);
        }
      }
    }
    return matched;
  }

  return { match };
}
