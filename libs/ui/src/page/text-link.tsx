import Link, { type LinkProps } from '@mui/material/Link';
import { Link as RouterLink } from 'react-router';

/** A link to a page of the workbench, in running text or in a cell. */
export const TextLink = (props: Omit<LinkProps, 'href' | 'component'> & { to: string }) => (
  <Link component={RouterLink} {...props} />
);
