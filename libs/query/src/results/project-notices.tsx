import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import type { NoticeSummary } from '@tw/contract';
import { NoticeList } from '@tw/notice-screens';
import { QueryState } from '@tw/ui';
import { useMemo, useState } from 'react';
import { searchEndpoints } from './search-endpoints';
import type { SearchState } from './use-search';

const size = 50;

interface Props {
  row: NoticeSummary;
  search: SearchState;
}

function Others({ row, search: { query, asked, results } }: Props) {
  const [page, setPage] = useState(1);
  const { useQuery: useResults } = searchEndpoints[query.collection];
  const { snapshot } = results.data ?? {};
  const found = useResults({
    ...asked,
    projectId: row.projectId,
    withFacets: false,
    snapshot,
    page,
    size,
  });
  // Lots mostly share one body, so their snippets would only repeat the row's.
  const others = useMemo(
    () =>
      (found.data?.items ?? [])
        .filter(({ id }) => id !== row.id)
        .map((item) => ({ ...item, snippet: null })),
    [found.data, row.id],
  );
  return (
    <Box
      // The outer list's S would star the row above.
      onKeyDown={(event) => event.key.toLowerCase() === 's' && event.stopPropagation()}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 1, bgcolor: 'background.paper' }}
    >
      <QueryState query={found}>
        {({ total }) => (
          <>
            <NoticeList
              label="同一项目的其他公告"
              canMute={false}
              items={others}
              words={[...query.keywords, ...query.anyWords]}
            />
            {total > size && (
              <Pagination
                aria-label="同一项目的分页"
                count={Math.ceil(total / size)}
                page={page}
                onChange={(_event, wanted) => setPage(wanted)}
                sx={{ p: 1 }}
              />
            )}
          </>
        )}
      </QueryState>
    </Box>
  );
}

/** Under a folded row: the other lots and notices of its project that match. */
export function ProjectNotices(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const others = (props.search.results.data?.folded?.sizes[props.row.id] ?? 1) - 1;
  if (others === 0) return null;
  return (
    <>
      <Button
        aria-expanded={isOpen}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        onClick={() => setOpen(!isOpen)}
        sx={{ ml: -0.5, px: 0.5, py: 0, fontWeight: 400 }}
      >
        同一项目另有 {others} 条标段或公告
      </Button>
      {isOpen && <Others {...props} />}
    </>
  );
}
