import Box from '@mui/material/Box';
import type { AuditEntry } from '@tw/contract';
import { TextLink } from '@tw/ui';
import { describeDetail } from './audit-words';

const mostUnfolded = 120;

export function AuditDetail({ entry: { actor, action, detail } }: { entry: AuditEntry }) {
  const { unfinished: _, ...fields } = detail;
  const text = describeDetail(fields);
  if (text.length > mostUnfolded)
    return (
      <details>
        <Box component="summary" sx={{ cursor: 'pointer' }}>
          {text.slice(0, mostUnfolded / 2)}…
        </Box>
        {text}
      </details>
    );
  // The command line's `user` actions may be on staff, who have no such page.
  const isOnMember = actor !== null && action.startsWith('user.') && 'userId' in fields;
  if (!isOnMember) return text || '—';
  return <TextLink to={`/office/members/${String(fields.userId)}`}>{text}</TextLink>;
}
