import HeadsetMicOutlined from '@mui/icons-material/HeadsetMicOutlined';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { alpha } from '@mui/material/styles';
import { Aside, useBrand } from '@tw/ui';

export function SupportLine() {
  const { phone, colours } = useBrand();
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.25,
        m: 1,
        px: 1.5,
        py: 1,
        borderRadius: 1,
        color: colours.deep,
        bgcolor: alpha(colours.bright, 0.06),
      }}
    >
      <HeadsetMicOutlined fontSize="small" />
      <div>
        <Aside>客服热线</Aside>
        <Link href={`tel:${phone}`} color="inherit" variant="subtitle2" component="a">
          {phone}
        </Link>
      </div>
    </Box>
  );
}
