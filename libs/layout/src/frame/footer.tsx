import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useBrand } from '@tw/ui';

export function Footer() {
  const { footerText, filingNumber } = useBrand();
  return (
    <Typography
      component="footer"
      variant="caption"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        columnGap: 2,
        px: 2,
        pb: 2,
        color: 'text.secondary',
      }}
    >
      <span>{footerText}</span>
      {filingNumber && (
        <Link
          href="https://beian.miit.gov.cn/"
          target="_blank"
          rel="noopener noreferrer"
          color="inherit"
        >
          {filingNumber}
        </Link>
      )}
    </Typography>
  );
}
