import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { BrandMark, useBrand, useViewer } from '@tw/ui';
import { Link } from 'react-router';

export function SidebarLogo({ wide }: { wide: boolean }) {
  const { name } = useBrand();
  const { user, company } = useViewer();
  const owner = user.isBxkc === 2 ? '运营后台' : company.name || '公司名称未填写';
  return (
    <Box
      component={Link}
      to="/"
      aria-label={wide ? undefined : name}
      sx={{
        display: 'flex',
        flex: 'none',
        alignItems: 'center',
        gap: 1.25,
        height: '2.8rem',
        px: '0.6rem',
        color: 'inherit',
        textDecoration: 'none',
        outlineOffset: -2,
      }}
    >
      <BrandMark size="1.7rem" />
      {wide && (
        <Box sx={{ minWidth: 0 }}>
          <Typography noWrap variant="subtitle1" sx={{ lineHeight: 1.3 }}>
            {name}
          </Typography>
          <Typography
            noWrap
            variant="caption"
            component="p"
            title={owner}
            sx={{ color: 'text.secondary', lineHeight: 1.3 }}
          >
            {owner}
          </Typography>
        </Box>
      )}
    </Box>
  );
}
