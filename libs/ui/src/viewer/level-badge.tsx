import Box from '@mui/material/Box';

/** By rank, from the registered user to the supreme member. */
const looks = [
  { color: '#475569', background: '#EBEFF4' },
  { color: '#0B6457', background: '#D9F3EC' },
  { color: '#17559E', background: '#DFEDFF' },
  { color: '#5433A8', background: '#EBE4FF' },
  { color: '#6B4300', background: 'linear-gradient(120deg, #FFEDC2, #F5CD75)' },
  { color: '#fff', background: 'linear-gradient(120deg, #1D5FD1, #7239C9)' },
  { color: '#26303F', background: 'linear-gradient(120deg, #F1F4F8, #B9C4D4)' },
  { color: '#F7D98C', background: 'linear-gradient(120deg, #3A3328, #16140F)' },
];

export function LevelBadge({ name, rank }: { name: string; rank: number }) {
  return (
    <Box
      component="span"
      sx={{
        ...(looks[rank] ?? looks.at(-1)),
        display: 'inline-block',
        px: 1,
        borderRadius: '1rem',
        fontSize: '0.6rem',
        fontWeight: 600,
        lineHeight: '1.1rem',
        whiteSpace: 'nowrap',
      }}
    >
      {name}
    </Box>
  );
}
