import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import FilterList from '@mui/icons-material/FilterList';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { describeQuery, type NoticeQuery } from '@tw/vocabulary';
import { useState, type ReactNode } from 'react';

/** What a query asks beyond its keywords, in words. */
export const describeFilters = (query: NoticeQuery) =>
  describeQuery({ ...query, keywords: [], ignoredPhrases: [], scope: 'full' });

/** Filters would fill a phone's screen, so there they fold into one line that says what is set. */
export function PhoneFold({ query, children }: { query: NoticeQuery; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const filters = describeFilters(query);
  return (
    <div>
      <Button
        fullWidth
        color={filters.length > 0 ? 'primary' : 'secondary'}
        startIcon={<FilterList />}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        sx={{ display: { sm: 'none' }, mb: -1, px: 0.5 }}
      >
        <Box
          component="span"
          sx={{ flex: 1, textAlign: 'left', overflow: 'hidden', textOverflow: 'ellipsis' }}
        >
          筛选{filters.length > 0 && `：${filters.join('；')}`}
        </Box>
      </Button>
      <Box sx={{ display: { xs: isOpen ? 'block' : 'none', sm: 'block' }, mt: { xs: 1.5, sm: 0 } }}>
        {children}
      </Box>
    </div>
  );
}
