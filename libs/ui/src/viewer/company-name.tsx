import Box from '@mui/material/Box';
import { useViewer } from './use-viewer';

const tile = {
  flex: 'none',
  height: '1.6em',
  maxWidth: '5em',
  borderRadius: 0.5,
  bgcolor: '#fff',
  objectFit: 'contain',
};

/** The member's company, after its logo where it has one. */
export function CompanyName() {
  const { name, logo } = useViewer().company;
  if (!name && !logo) return null;
  return (
    <Box component="span" sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.75 }}>
      {logo && <Box component="img" src={logo} alt="企业标志" sx={tile} />}
      {name}
    </Box>
  );
}
