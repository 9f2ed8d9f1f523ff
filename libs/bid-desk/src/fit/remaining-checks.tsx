import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { NoticeFit } from '@tw/contract-bid-desk';
import { gateLabels } from '@tw/vocabulary';

/** The clauses themselves stand in the notice's own facts, just above. */
export function RemainingChecks({ toCheck }: Pick<NoticeFit, 'toCheck'>) {
  return (
    <div>
      <Typography variant="h3">还需您核对</Typography>
      <Box
        component="ul"
        aria-label="还需您核对"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(3, 1fr)' },
          gap: 1,
          mt: 1,
          mb: 0,
          p: 0,
          listStyle: 'none',
        }}
      >
        {toCheck.map(({ topic, clause, waived }) => (
          <Box
            component="li"
            key={topic}
            title={clause ?? undefined}
            sx={{ px: 1.5, py: 0.75, border: 1, borderColor: 'divider', borderRadius: 1 }}
          >
            {gateLabels[topic]}
            <Box sx={{ typography: 'caption', color: clause ? 'warning.main' : 'text.secondary' }}>
              {clause ? '有要求，见“投标资格”' : waived ? '无要求' : '未读到，请查招标文件'}
            </Box>
          </Box>
        ))}
      </Box>
    </div>
  );
}
