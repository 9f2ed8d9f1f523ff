import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Decisions } from './use-decisions';

const verbs = { follow: '跟进', assign: '指派', drop: '放弃', reopen: '放回' };

/** What was not done and why. It stays until it is answered, and takes no keys from the list. */
export function LeftAlert({ decisions: { left, dismiss, overrule } }: { decisions: Decisions }) {
  if (left.length === 0) return null;
  return (
    <Alert severity="warning" closeText="知道了" onClose={() => dismiss(left)}>
      <Box sx={{ maxHeight: '8rem', overflowY: 'auto', overflowWrap: 'anywhere' }}>
        {left.map((one, at) => (
          <div key={at}>
            未{verbs[one.verdict.action]}“{one.row.calls[0].title}”：{one.item.why}
            {one.item.seen !== null && (
              <Button size="small" onClick={() => overrule(one)}>
                {`仍然${verbs[one.verdict.action]}`}
              </Button>
            )}
          </div>
        ))}
      </Box>
    </Alert>
  );
}
