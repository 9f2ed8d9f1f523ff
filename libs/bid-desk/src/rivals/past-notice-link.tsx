import Link from '@mui/material/Link';
import { noticePath } from '@tw/contract';
import { Link as RouterLink } from 'react-router';

export const PastNoticeLink = ({ id, title }: { id: number; title: string }) => (
  <Link component={RouterLink} to={noticePath({ id, collection: 'notice' })}>
    {title}
  </Link>
);
