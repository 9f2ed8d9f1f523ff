import Star from '@mui/icons-material/Star';
import StarBorder from '@mui/icons-material/StarBorder';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Link from '@mui/material/Link';
import type { Theme } from '@mui/material/styles';
import type { NoticeSummary } from '@tw/contract';
import { clampLines, Slot } from '@tw/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { MarkedText } from './marked-text';
import { RowFacts } from './row-facts';
import { RowFigures } from './row-figures';
import { wide } from './row-layout';

interface Props {
  notice: NoticeSummary;
  now: number;
  isUnread: boolean;
  /** Where the title leads; null for a row that is only shown. */
  to: string | null;
  onOpen: () => void;
  onStar: () => void;
  onMute?: () => void;
  children?: ReactNode;
}

const rowStyle = {
  position: 'relative',
  display: 'grid',
  alignItems: 'start',
  gridTemplate: '"title marks" "facts facts" "figures figures" "more more" / minmax(0, 1fr) auto',
  py: 1.25,
  pl: 3,
  pr: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  '&:first-of-type': { borderTop: 0 },
  '&:hover': { bgcolor: '#F9FBFD' },
  '&:has(a:focus-visible)': {
    outline: '2px solid',
    outlineColor: ({ palette }: Theme) => palette.primary.main,
    outlineOffset: -2,
  },
  [wide]: {
    gridTemplate:
      '"title amount deadline marks" auto "facts amount deadline marks" auto "more amount deadline marks" 1fr / minmax(0, 1fr) 5.6rem var(--deadline-width) auto',
    columnGap: 1.5,
  },
};

const actionSpace = { [wide]: { width: 'calc(0.95rem + 10px)' } };

const dotStyle = {
  position: 'absolute',
  left: '0.5rem',
  top: '0.95rem',
  width: 6,
  height: 6,
  borderRadius: '50%',
  bgcolor: 'primary.light',
};

export function NoticeRow({ notice, now, isUnread, to, onOpen, onStar, onMute, children }: Props) {
  const { starred, muted, snippet } = notice;
  const title = <MarkedText text={notice.title} hits={notice.titleHits} />;
  const titleStyle = {
    ...clampLines(3),
    gridArea: 'title',
    justifySelf: 'start',
    mb: 0.5,
    typography: 'subtitle1',
    lineHeight: 1.5,
  };
  const readStyle = {
    color: isUnread ? 'text.primary' : 'text.secondary',
    fontWeight: isUnread ? 600 : 400,
  };
  const muteLabel = muted ? '恢复显示该项目' : '不感兴趣';

  return (
    <Box component="li" sx={rowStyle}>
      {isUnread && to && <Box role="img" aria-label="未读" sx={dotStyle} />}
      {to ? (
        <Link
          component={RouterLink}
          to={to}
          onClick={onOpen}
          onAuxClick={({ button }) => button === 1 && onOpen()}
          sx={{ ...titleStyle, ...readStyle, outline: 0, scrollMargin: '1rem 0 4rem' }}
        >
          {title}
        </Link>
      ) : (
        <Box sx={titleStyle}>{title}</Box>
      )}
      <Box sx={{ gridArea: 'facts', minWidth: 0 }}>
        <RowFacts notice={notice} now={now} />
      </Box>
      <RowFigures notice={notice} now={now} />
      <Box sx={{ gridArea: 'more', minWidth: 0, typography: 'body2', '& > *': { mt: 0.5 } }}>
        {snippet && (
          <Box
            sx={{
              ...clampLines(2),
              color: 'text.secondary',
              [wide]: { WebkitLineClamp: 1 },
            }}
          >
            <MarkedText {...snippet} />
          </Box>
        )}
        {children}
      </Box>
      {to && (
        <Box
          sx={{ gridArea: 'marks', display: 'flex', mt: -0.25, '& svg': { fontSize: '0.95rem' } }}
        >
          <Slot name="noticeRowActions" props={{ notice }} fallback={<Box sx={actionSpace} />} />
          <IconButton
            aria-label="收藏"
            title={starred ? '取消收藏' : '收藏并跟踪该项目'}
            aria-pressed={starred}
            onClick={onStar}
          >
            {starred ? <Star sx={{ color: '#D98A00' }} /> : <StarBorder />}
          </IconButton>
          {onMute && (
            <IconButton aria-label={muteLabel} title={muteLabel} onClick={onMute}>
              {muted ? (
                <VisibilityOutlined />
              ) : (
                <VisibilityOffOutlined sx={{ color: 'text.disabled' }} />
              )}
            </IconButton>
          )}
        </Box>
      )}
    </Box>
  );
}
