import { Inline } from '@tw/ui';
import Box from '@mui/material/Box';
import Pagination from '@mui/material/Pagination';
import useMediaQuery from '@mui/material/useMediaQuery';

const shortcuts = { 'J K': '下一条、上一条', Enter: '打开', S: '收藏', X: '不感兴趣', '/': '搜索' };

const keyStyle = {
  mr: 0.5,
  px: 0.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: '4px',
  bgcolor: 'background.default',
  font: 'inherit',
};

interface Props {
  page: number;
  pages: number;
  onPage: (page: number) => void;
}

export function ResultsFooter({ page, pages, onPage }: Props) {
  const isPhone = useMediaQuery(({ breakpoints }) => breakpoints.down('sm'));
  return (
    <Inline
      sx={{
        justifyContent: 'center',
        px: { sm: 2 },
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box
        sx={{
          display: { xs: 'none', md: 'flex' },
          gap: 1.5,
          mr: 'auto',
          typography: 'caption',
          color: 'text.secondary',
        }}
      >
        {Object.entries(shortcuts).map(([keys, use]) => (
          <span key={keys}>
            {keys.split(' ').map((key) => (
              <Box key={key} component="kbd" sx={keyStyle}>
                {key}
              </Box>
            ))}
            {use}
          </span>
        ))}
      </Box>
      {pages > 1 && (
        <Pagination
          count={pages}
          page={page}
          siblingCount={isPhone ? 0 : 2}
          onChange={(_event, wanted) => onPage(wanted)}
        />
      )}
    </Inline>
  );
}
