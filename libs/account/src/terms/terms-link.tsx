import Link from '@mui/material/Link';
import { siteTerms } from '@tw/contract';

/** To the public site, in a new window, so that a half-filled form stays. */
export const TermsLink = () => (
  <Link href={siteTerms.path} target="_blank" rel="noopener" underline="always">
    《服务条款》
  </Link>
);
