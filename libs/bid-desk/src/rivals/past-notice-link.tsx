import Box from '@mui/material/Box';
import { noticePath, type LikelyBidder } from '@tw/contract';
import { formatDay, TextLink } from '@tw/ui';

export const PastNoticeLink = ({ id, title, publishedAt }: LikelyBidder['examples'][number]) => (
  <>
    <TextLink to={noticePath({ id, collection: 'notice' })}>{title}</TextLink>{' '}
    <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
      {publishedAt !== null && formatDay(publishedAt)}
    </Box>
  </>
);
