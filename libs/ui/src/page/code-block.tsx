import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { toast } from '@tw/api';

async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast.success('已复制');
  } catch {
    // A page served over plain HTTP has no clipboard.
    toast.error('无法自动复制，请选中后手动复制');
  }
}

export function CodeBlock({ label, text }: { label: string; text: string }) {
  return (
    <Box
      role="group"
      aria-label={label}
      sx={{ display: 'flex', alignItems: 'flex-start', borderRadius: 1, bgcolor: 'action.hover' }}
    >
      <Box
        component="pre"
        sx={{ flex: 1, minWidth: 0, m: 0, p: 1.25, whiteSpace: 'pre-wrap', wordBreak: 'break-all' }}
      >
        {text}
      </Box>
      <Button aria-label={`复制${label}`} onClick={() => copy(text)} sx={{ m: 0.5 }}>
        复制
      </Button>
    </Box>
  );
}
