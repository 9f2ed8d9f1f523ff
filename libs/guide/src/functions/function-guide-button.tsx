import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import IconButton from '@mui/material/IconButton';
import { lazy, Suspense, useState } from 'react';

const FunctionGuide = lazy(() => import('./function-guide'));

export default function FunctionGuideButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton aria-label="功能指引" title="功能指引" onClick={() => setOpen(true)}>
        <HelpOutlineOutlined fontSize="small" />
      </IconButton>
      <Suspense>{open && <FunctionGuide onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
