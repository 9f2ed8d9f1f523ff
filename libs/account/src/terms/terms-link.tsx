import Link from '@mui/material/Link';

/** To the public site, in a new window, so that a half-filled form stays. */
export const TermsLink = () => (
  <Link href="/terms" target="_blank" rel="noopener" underline="always">
    《服务条款》
  </Link>
);
