import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { copyText } from './copy-text';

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
      <Button aria-label={`复制${label}`} onClick={() => copyText(text)} sx={{ m: 0.5 }}>
        复制
      </Button>
    </Box>
  );
}
