import Search from '@mui/icons-material/Search';
import Button from '@mui/material/Button';
import InputBase from '@mui/material/InputBase';
import Paper from '@mui/material/Paper';
import { emptyQuery, searchAddress, splitWords, useFalseFriends } from '@tw/notice-screens';
import { onEnter } from '@tw/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';

export function QuickSearch() {
  const [text, setText] = useState('');
  const navigate = useNavigate();
  const withIgnored = useFalseFriends();
  const search = () =>
    void navigate(
      searchAddress(withIgnored({ ...emptyQuery('notice'), keywords: splitWords(text) })),
    );
  return (
    <Paper
      role="search"
      data-guide="home"
      elevation={0}
      sx={{
        position: 'relative',
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        maxWidth: '32rem',
        mt: 2.5,
        p: 0.5,
        pl: 1.5,
        '&:has(input:focus)': { outline: '3px solid rgba(255, 255, 255, 0.5)' },
      }}
    >
      <Search fontSize="small" color="action" />
      <InputBase
        fullWidth
        value={text}
        placeholder="项目名称、关键词或单位"
        slotProps={{
          input: { 'aria-label': '查询招投标公告', maxLength: 100, enterKeyHint: 'search' },
        }}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onEnter(search)}
      />
      <Button variant="contained" size="medium" onClick={search} sx={{ flex: 'none', px: 2.5 }}>
        查标讯
      </Button>
    </Paper>
  );
}
