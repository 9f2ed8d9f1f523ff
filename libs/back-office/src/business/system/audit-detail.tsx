import Box from '@mui/material/Box';
import { describeChanges, describeFields, paths, pathWith } from '@tw/contract';
import type { AuditEntry } from '@tw/contract-office';
import { TextLink } from '@tw/ui';

const mostUnfolded = 120;

function Folded({ text }: { text: string }) {
  if (text.length <= mostUnfolded) return <div>{text}</div>;
  return (
    <details>
      <Box component="summary" sx={{ cursor: 'pointer' }}>
        {text.slice(0, mostUnfolded / 2)}…
      </Box>
      {text}
    </details>
  );
}

export function AuditDetail({ entry: { actor, action, detail } }: { entry: AuditEntry }) {
  const { unfinished: _, about, before, after, ...asked } = detail;
  const parts = [describeChanges(before, after), describeFields(asked)].filter(Boolean);
  // The command line's `user` actions may be on staff, who have no such page.
  const isOnMember = actor !== null && action.startsWith('user.') && 'userId' in asked;
  const name = typeof about === 'string' ? about : isOnMember && parts.pop();
  if (!name && parts.length === 0) return '—';
  return (
    <>
      <Box sx={{ fontWeight: 500 }}>
        {isOnMember ? (
          <TextLink to={pathWith(paths.officeMember, String(asked.userId))}>{name}</TextLink>
        ) : (
          name
        )}
      </Box>
      <Folded text={parts.join('；')} />
    </>
  );
}
