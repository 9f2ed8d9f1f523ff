import Box from '@mui/material/Box';
import { wordsOfChange, type TermChange } from '@tw/vocabulary';

// A line through 二级 makes it 三级.
const oldValue = { textDecoration: 'none' };
const newValue = { fontWeight: 600, textDecoration: 'none' };

/** `most` keeps a list short where the amendment's own page gives it whole. */
export function ChangeList({ changes, most }: { changes: TermChange[]; most?: number }) {
  if (changes.length === 0) return null;
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {changes.slice(0, most).map((change, at) => {
        const { label, from, to } = wordsOfChange(change);
        return (
          <li key={at}>
            {label}
            {from === null ? (
              '：'
            ) : (
              <>
                {' '}
                由{' '}
                <Box component="del" sx={oldValue}>
                  {from}
                </Box>{' '}
                改为{' '}
              </>
            )}
            <Box component="ins" sx={newValue}>
              {to}
            </Box>
          </li>
        );
      })}
      {most !== undefined && changes.length > most && <li>等 {changes.length} 项变更</li>}
    </Box>
  );
}
