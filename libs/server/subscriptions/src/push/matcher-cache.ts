import { createMatcher, type Matchable, type Matcher } from '@tw/matching';
import type { SubscriptionsRepository } from '../subscriptions/subscriptions.repository';

const maxRecentRevisions = 1000;

interface Layer {
  revision: number;
  ids: Set<number>;
  matcher: Matcher<number>;
}

/**
 * A matcher is immutable and a large one takes seconds to build, so recent edits go into a small
 * second one. Both may name subscriptions that have since been deleted.
 */
export function createMatcherCache(repository: SubscriptionsRepository) {
  let layers: { settled: Layer; recent: Layer } | undefined;

  async function build(after: number, revision: number): Promise<Layer> {
    const entries = await repository.queriesAfter(after);
    return {
      revision,
      ids: new Set(entries.map(({ key }) => key)),
      matcher: createMatcher(entries),
    };
  }

  /** Gives a function from a notice to subscription ids, as the store stands now. */
  return async function currentMatcher() {
    const revision = await repository.revision();
    if (layers?.recent.revision !== revision) {
      const settled =
        layers && revision - layers.settled.revision <= maxRecentRevisions
          ? layers.settled
          : await build(0, revision);
      layers = { settled, recent: await build(settled.revision, revision) };
    }
    const { settled, recent } = layers;
    return (notice: Matchable, now: number) => [
      ...settled.matcher.match(notice, now).filter((id) => !recent.ids.has(id)),
      ...recent.matcher.match(notice, now),
    ];
  };
}

export type MatcherCache = ReturnType<typeof createMatcherCache>;
