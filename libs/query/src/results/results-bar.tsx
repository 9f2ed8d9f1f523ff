import Box from '@mui/material/Box';
import InputBase from '@mui/material/InputBase';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { NoticeSort } from '@tw/contract';
import { faultOfWords, formatCount, onEnter, splitWords, type FilterProps } from '@tw/ui';
import { toast } from '@tw/api';
import { useState } from 'react';
import type { SearchState } from './use-search';

function WithinResults({ query, onChange }: FilterProps) {
  const [typed, setTyped] = useState('');

  function narrow() {
    const keywords = [...new Set([...query.keywords, ...splitWords(typed)])];
    const fault = faultOfWords(keywords);
    if (fault) return toast.error(fault);
    setTyped('');
    onChange({ ...query, keywords });
  }

  return (
    <InputBase
      value={typed}
      placeholder="在结果中搜索"
      inputProps={{ 'aria-label': '在结果中搜索', enterKeyHint: 'search' }}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={onEnter(narrow)}
      sx={{
        display: { xs: 'none', sm: 'flex' },
        width: '8rem',
        height: '1.6rem',
        px: 1.25,
        borderRadius: 1,
        bgcolor: 'background.default',
        '&.Mui-focused': {
          outline: '2px solid',
          outlineColor: ({ palette }) => palette.primary.main,
        },
        '& ::placeholder': { color: 'text.secondary', opacity: 1 },
      }}
    />
  );
}

export function ResultsBar({
  search: { query, sort, results, setQuery, setSort },
}: {
  search: SearchState;
}) {
  const total = results.isError ? undefined : results.data?.total;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1.5,
        rowGap: 1,
        px: 2,
        py: 1,
      }}
    >
      <Box role="status" sx={{ mr: 'auto', color: 'text.secondary' }}>
        {total !== undefined && (
          <>
            共{' '}
            <Box component="strong" sx={{ color: 'text.primary' }}>
              {formatCount(total)}
            </Box>{' '}
            条
          </>
        )}
      </Box>
      <WithinResults query={query} onChange={setQuery} />
      <ToggleButtonGroup
        exclusive
        aria-label="排序"
        value={sort}
        onChange={(_event, chosen: NoticeSort | null) => chosen && setSort(chosen)}
        sx={{ height: '1.6rem' }}
      >
        <ToggleButton value="date">最新</ToggleButton>
        {query.collection === 'notice' && <ToggleButton value="deadline">即将截止</ToggleButton>}
        <ToggleButton value="amount">金额最高</ToggleButton>
      </ToggleButtonGroup>
    </Box>
  );
}
