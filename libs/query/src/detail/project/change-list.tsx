import Box from '@mui/material/Box';
import { wordsOfChange, type TermChange } from '@tw/contract';

export function ChangeList({ changes }: { changes: TermChange[] }) {
  return changes.map(wordsOfChange).map(({ label, from, to }) => {
    return (
      <Box key={label}>
        {label}
        {from === null ? (
          ' 定为 '
        ) : (
          <>
            {' '}
            由 <del>{from}</del> 改为{' '}
          </>
        )}
        <Box component="ins" sx={{ fontWeight: 600, textDecoration: 'none' }}>
          {to}
        </Box>
      </Box>
    );
  });
}
