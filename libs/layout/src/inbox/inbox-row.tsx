import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { InboxMessage } from '@tw/contract';
import { clampLines, formatMinute } from '@tw/ui';
import { Link } from 'react-router';

export function InboxRow({
  message: { title, body, link, createdAt, readAt },
  onRead,
}: {
  message: InboxMessage;
  onRead: () => void;
}) {
  return (
    <ButtonBase
      {...(link ? { component: Link, to: link } : { component: 'div' })}
      onClick={onRead}
      sx={{
        display: 'block',
        py: 1.25,
        pl: 3.5,
        pr: 2,
        borderTop: 1,
        borderColor: 'divider',
        overflowWrap: 'anywhere',
        '&:hover': { bgcolor: 'action.hover' },
        '&.Mui-focusVisible': { outlineOffset: -2 },
      }}
    >
      {readAt === null && (
        <Box
          role="img"
          aria-label="未读"
          sx={{
            position: 'absolute',
            top: '0.9rem',
            left: '0.65rem',
            width: 7,
            height: 7,
            borderRadius: '50%',
            bgcolor: 'error.main',
          }}
        />
      )}
      <Typography sx={{ fontWeight: readAt === null ? 600 : 400 }}>{title}</Typography>
      {/* A message with no page behind it has nowhere else to be read in full. */}
      <Typography
        variant="body2"
        sx={{ color: 'text.secondary', whiteSpace: 'pre-line', ...(link && clampLines(3)) }}
      >
        {body}
      </Typography>
      <Typography variant="caption" sx={{ color: 'text.secondary' }}>
        {formatMinute(createdAt)}
      </Typography>
    </ButtonBase>
  );
}
