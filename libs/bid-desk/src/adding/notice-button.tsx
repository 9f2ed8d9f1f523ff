import AssignmentTurnedIn from '@mui/icons-material/AssignmentTurnedIn';
import PostAdd from '@mui/icons-material/PostAdd';
import Button from '@mui/material/Button';
import type { SlotProps } from '@tw/ui';
import { isRunning } from './is-running';
import { useAdding } from './use-adding';

export default function NoticeButton({ notice }: SlotProps['noticeActions']) {
  const { isOnDesk, label, start, dialog } = useAdding(notice.id);
  if (!isOnDesk && !isRunning(notice)) return null;
  return (
    <>
      <Button
        variant={isOnDesk ? 'outlined' : 'contained'}
        startIcon={isOnDesk ? <AssignmentTurnedIn /> : <PostAdd />}
        title={label}
        onClick={start}
      >
        {isOnDesk ? label : '跟进'}
      </Button>
      {dialog}
    </>
  );
}
