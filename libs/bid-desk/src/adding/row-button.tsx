import AssignmentTurnedIn from '@mui/icons-material/AssignmentTurnedIn';
import PostAdd from '@mui/icons-material/PostAdd';
import IconButton from '@mui/material/IconButton';
import type { SlotProps } from '@tw/ui';
import { isRunning } from './is-running';
import { useAdding } from './use-adding';

/** Keeps the columns of a wide list in line. */
const placeholder = { visibility: 'hidden', '@container (max-width: 759px)': { display: 'none' } };

export default function RowButton({ notice }: SlotProps['noticeRowActions']) {
  const { isOnDesk, label, start, dialog } = useAdding(notice.id);
  return (
    <>
      <IconButton
        aria-label={label}
        title={label}
        color={isOnDesk ? 'primary' : 'default'}
        onClick={start}
        sx={isOnDesk || isRunning(notice) ? undefined : placeholder}
      >
        {isOnDesk ? <AssignmentTurnedIn /> : <PostAdd />}
      </IconButton>
      {dialog}
    </>
  );
}
