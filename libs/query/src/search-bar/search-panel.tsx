import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { SearchFacets } from '@tw/contract';
import {
  describeFilters,
  emptyQuery,
  NoticeFilters,
  PhoneFold,
  type FilterProps,
} from '@tw/notice-screens';
import { Panel } from '@tw/ui';
import { useState, type RefObject } from 'react';
import { hasWords } from '../results/use-search';
import { countFurtherConditions, FurtherConditions } from './further-conditions';
import { IgnoredPhrases } from './ignored-phrases';
import { SearchBox } from './search-box';
import { StartingOffers } from './starting-offers';
import { WordOffers } from './word-offers';

interface Props extends FilterProps {
  facets: SearchFacets | undefined;
  inputRef: RefObject<HTMLInputElement | null>;
}

export function SearchPanel({ query, onChange, facets, inputRef }: Props) {
  const form = { query, onChange };
  const further = countFurtherConditions(query);
  // It unfolds whenever a condition is added to it from elsewhere, so that none works unseen.
  const [fold, setFold] = useState({ further, isOpen: further > 0 });
  if (fold.further !== further) setFold({ further, isOpen: fold.isOpen || further > fold.further });

  return (
    <Panel>
      <SearchBox {...form} inputRef={inputRef} />
      <IgnoredPhrases {...form} />
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 3,
          minHeight: '1.6rem',
          mt: 0.75,
          overflowX: 'auto',
          scrollbarWidth: 'none',
        }}
      >
        {hasWords(query) ? <WordOffers {...form} /> : <StartingOffers {...form} />}
      </Box>
      <PhoneFold query={query}>
        <Box sx={{ mt: 0.75, pt: 1.25, borderTop: 1, borderColor: 'divider' }}>
          <NoticeFilters {...form} facets={facets ?? {}}>
            <Button
              endIcon={fold.isOpen ? <ExpandLess /> : <ExpandMore />}
              aria-expanded={fold.isOpen}
              onClick={() => setFold({ further, isOpen: !fold.isOpen })}
            >
              更多条件{further > 0 && `（${further}）`}
            </Button>
            {describeFilters(query).length > 0 && (
              <Button
                color="secondary"
                onClick={() =>
                  onChange({
                    ...emptyQuery(query.collection),
                    keywords: query.keywords,
                    ignoredPhrases: query.ignoredPhrases.filter((phrase) =>
                      query.keywords.some((word) => phrase.includes(word)),
                    ),
                    scope: query.scope,
                  })
                }
              >
                清除筛选
              </Button>
            )}
          </NoticeFilters>
          {fold.isOpen && <FurtherConditions {...form} />}
        </Box>
      </PhoneFold>
    </Panel>
  );
}
