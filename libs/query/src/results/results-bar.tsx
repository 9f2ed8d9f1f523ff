import Box from '@mui/material/Box';
import InputBase from '@mui/material/InputBase';
import { toast } from '@tw/api';
import { faultOfWords, splitWords, type FilterProps } from '@tw/notice-screens';
import { Check, Inline, onEnter, Toggles } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useState } from 'react';
import { hasWords, type SearchState } from './use-search';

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
  search: { query, sort, fold, results, setQuery, setSort, setFold },
}: {
  search: SearchState;
}) {
  const total = results.isError ? undefined : results.data?.total;
  const projects = results.data?.folded?.projects;
  return (
    <Inline sx={{ columnGap: 1.5, px: 2, py: 1 }}>
      <Box role="status" sx={{ mr: 'auto', color: 'text.secondary' }}>
        {total !== undefined && (
          <>
            共{' '}
            <Box component="strong" sx={{ color: 'text.primary' }}>
              {formatCount(total)}
            </Box>{' '}
            条{projects !== undefined && total > 0 && `，${formatCount(projects)} 个项目`}
          </>
        )}
      </Box>
      <Check
        label="按项目合并"
        checked={fold}
        onChange={setFold}
        sx={{ m: 0, '& .MuiCheckbox-root': { p: 0.5 } }}
      />
      <WithinResults query={query} onChange={setQuery} />
      <Toggles
        label="排序"
        choices={{
          ...(hasWords(query) && { relevance: '最相关' }),
          date: '最新',
          ...(query.collection === 'notice' && { deadline: '即将截止' }),
          amount: '金额最高',
        }}
        value={sort}
        onChange={setSort}
        sx={{ height: '1.6rem' }}
      />
    </Inline>
  );
}
