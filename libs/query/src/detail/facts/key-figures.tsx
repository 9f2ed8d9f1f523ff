import Box from '@mui/material/Box';
import type { NoticeDetail } from '@tw/contract';
import { useNow } from '@tw/ui';
import { Evidenced } from '../body/evidence';
import { figuresOf } from './figures';
import { ReportButton, showsFlag } from './report-button';

/** How much and by when, or who won: what is asked first. */
export function KeyFigures({ notice }: { notice: NoticeDetail }) {
  const figures = figuresOf(notice, useNow());
  if (figures.length === 0) return null;

  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        p: 2,
        display: 'flex',
        flexWrap: 'wrap',
        gap: '0.6rem 0.4rem',
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: '#FAFBFD',
      }}
    >
      {figures.map(({ label, value, field, isChanged, note, colour }) => (
        <Box
          key={label}
          sx={{
            flex: { xs: '1 0 45%', md: '0 1 auto' },
            maxWidth: '100%',
            minWidth: { md: '22%' },
            pr: { md: 3 },
            ...showsFlag,
          }}
        >
          <Box component="dt" sx={{ color: 'text.secondary' }}>
            {label} {field && notice.content && <ReportButton field={field} label={label} />}
          </Box>
          <Box component="dd" sx={{ m: 0 }}>
            {value === null ? (
              <Box sx={{ color: 'text.secondary', py: 0.25 }}>未读到，请见正文</Box>
            ) : (
              <Box sx={{ typography: { xs: 'subtitle2', md: 'h5' } }}>
                <Evidenced field={isChanged ? undefined : field}>{value}</Evidenced>
              </Box>
            )}
            {note && <Box sx={{ color: colour ?? 'text.secondary' }}>{note}</Box>}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
