import { samplePath, searchRights, sitemap } from '@tw/contract';
import { useShortcut } from '@tw/notice-screens';
import { Locked, PageLayout, Panel, Slot, useViewer } from '@tw/ui';
import type { Collection } from '@tw/vocabulary';
import { useRef } from 'react';
import { ResultsPanel } from './results/results-panel';
import { useSearch } from './results/use-search';
import { SearchPanel } from './search-bar/search-panel';

function UnlockedPage({ collection }: { collection: Collection }) {
  const input = useRef<HTMLInputElement>(null);
  const search = useSearch(collection, input);
  const { query, setQuery, results } = search;

  useShortcut((key) => {
    if (key !== '/') return false;
    input.current?.focus();
    input.current?.select();
    return true;
  });

  return (
    <PageLayout
      title={sitemap[`${collection}Search`].title}
      actions={<Slot name="searchActions" props={{ query, sort: search.sort }} />}
    >
      <SearchPanel
        query={query}
        onChange={setQuery}
        facets={results.data?.facets}
        inputRef={input}
      />
      <ResultsPanel search={search} />
    </PageLayout>
  );
}

export function SearchPage({ collection }: { collection: Collection }) {
  const right = searchRights[collection];
  const { granted } = useViewer().rights;
  if (!right || granted.includes(right)) return <UnlockedPage collection={collection} />;
  return (
    <PageLayout title={sitemap[`${collection}Search`].title}>
      <Panel>
        <Locked lacking={right} sample={samplePath(collection)} />
      </Panel>
    </PageLayout>
  );
}
