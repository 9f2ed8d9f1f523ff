import Box from '@mui/material/Box';
import { Loading, Panel, Slot } from '@tw/ui';
import { Shortcuts } from './shortcuts';
import { Welcome } from './welcome';

export default function DashboardPage() {
  const loadingCard = (
    <Panel>
      <Loading />
    </Panel>
  );
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2,
        maxWidth: '76rem',
        mx: 'auto',
      }}
    >
      <Welcome />
      <Shortcuts />
      <Box sx={{ columnCount: { md: 2 }, columnGap: 2, '& > *': { mb: 2, breakInside: 'avoid' } }}>
        <Slot name="dashboard" props={{}} fallback={loadingCard} />
      </Box>
    </Box>
  );
}
