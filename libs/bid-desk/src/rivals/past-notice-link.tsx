import Box from '@mui/material/Box';
import { noticePath } from '@tw/contract';
import type { PastNotice } from '@tw/contract-bid-desk';
import { formatDay, TextLink } from '@tw/ui';

export const PastNoticeLink = ({ id, title, publishedAt }: PastNotice) => (
  <>
    <TextLink to={noticePath({ id, collection: 'notice' })}>{title}</TextLink>{' '}
    <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
      {publishedAt !== null && formatDay(publishedAt)}
    </Box>
  </>
);
