import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Panel, QueryState } from '@tw/ui';
import { useEffect, useRef } from 'react';
import { HiddenResults } from './hidden-results';
import { NoResults } from './no-results';
import { ProjectNotices } from './project-notices';
import { ResultsBar } from './results-bar';
import { ResultsFooter } from './results-footer';
import { lastPage, pageSize, type SearchState } from './use-search';

export function ResultsPanel({ search }: { search: SearchState }) {
  const { query, page, results, setQuery, setPage } = search;
  const isReplacing = results.isFetching && results.currentData === undefined;
  const rows = results.data?.folded?.projects ?? results.data?.total ?? 0;
  const pages = Math.min(lastPage, Math.ceil(rows / pageSize));

  const top = useRef<HTMLDivElement>(null);
  const turnedTo = useRef<number | null>(null);
  function turnTo(wanted: number) {
    turnedTo.current = wanted;
    setPage(wanted);
  }
  // The reader goes on from the first row of a new page, once that has arrived.
  useEffect(() => {
    if (turnedTo.current !== page || isReplacing) return;
    turnedTo.current = null;
    top.current?.scrollIntoView();
    top.current?.querySelector<HTMLElement>('li a')?.focus({ preventScroll: true });
  }, [page, isReplacing]);

  const pastTheEnd = (
    <Empty
      title="这一页没有结果"
      action={
        <Button variant="outlined" onClick={() => turnTo(1)}>
          回到第一页
        </Button>
      }
    />
  );

  return (
    <Panel flush>
      <div ref={top}>
        <ResultsBar search={search} />
        <Box sx={{ position: 'relative', borderTop: 1, borderColor: 'divider' }}>
          {isReplacing && results.data && (
            <LinearProgress
              aria-label="搜索中"
              sx={{ position: 'absolute', inset: '-1px 0 auto', height: 2, zIndex: 1 }}
            />
          )}
          <QueryState query={results}>
            {(found) => (
              <div aria-busy={isReplacing}>
                <HiddenResults results={found} />
                <NoticeList
                  shortcuts
                  label="搜索结果"
                  items={found.items}
                  words={[...query.keywords, ...query.anyWords]}
                  extra={(row) => <ProjectNotices row={row} search={search} />}
                  onPastEnd={() => page < pages && !isReplacing && turnTo(page + 1)}
                  empty={
                    found.total > 0 ? (
                      pastTheEnd
                    ) : (
                      <NoResults query={query} onChange={setQuery} hidden={found.hidden} />
                    )
                  }
                />
                {found.items.length > 0 && (
                  <ResultsFooter page={page} pages={pages} onPage={turnTo} />
                )}
              </div>
            )}
          </QueryState>
        </Box>
      </div>
    </Panel>
  );
}
