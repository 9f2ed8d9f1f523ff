import Box from '@mui/material/Box';
import { deadlineLabels, type NoticeChange } from '@tw/contract';
import { formatMoney } from '@tw/ui';
import { formatMoment } from '../moments';

const labels = { ...deadlineLabels, budget: '预算' };

export function ChangeList({ changes }: { changes: NoticeChange[] }) {
  return changes.map(({ field, before, after }) => {
    const format = field === 'budget' ? formatMoney : formatMoment;
    return (
      <Box key={field} sx={{ '& del, & ins': { whiteSpace: 'nowrap' } }}>
        {labels[field]}
        {before === null ? (
          ' 定为 '
        ) : (
          <>
            {' '}
            由 <del>{format(before)}</del> 改为{' '}
          </>
        )}
        <Box component="ins" sx={{ fontWeight: 600, textDecoration: 'none' }}>
          {format(after)}
        </Box>
      </Box>
    );
  });
}
