import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { noticePath, type LikelyBidder } from '@tw/contract';
import { formatDay } from '@tw/ui';
import { Link as RouterLink } from 'react-router';

export const PastNoticeLink = ({ id, title, publishedAt }: LikelyBidder['examples'][number]) => (
  <>
    <Link component={RouterLink} to={noticePath({ id, collection: 'notice' })}>
      {title}
    </Link>{' '}
    <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
      {publishedAt !== null && formatDay(publishedAt)}
    </Box>
  </>
);
