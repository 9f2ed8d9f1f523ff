import Button from '@mui/material/Button';
import type { SlotProps } from '@tw/ui';
import { lazy, Suspense, useState } from 'react';

const VerdictDialog = lazy(() => import('./verdict-dialog'));

export default function VerdictButton({ notice }: SlotProps['noticeActions']) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        color="secondary"
        variant="outlined"

        onClick={() => setOpen(true)}
      >
        为什么没收到
      </Button>
      <Suspense>
        {open && <VerdictDialog notice={notice} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
