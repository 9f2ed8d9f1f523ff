import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, type MouseEvent } from 'react';
import { Link } from 'react-router';
import type { Tab } from './tabs';

const middleButton = 1;

interface Props {
  tab: Tab;
  active: boolean;
  onClose?: () => void;
  onMenu: (place: { left: number; top: number }) => void;
}

export function TabLink({ tab, active, onClose, onMenu }: Props) {
  const item = useRef<HTMLLIElement>(null);

  // scrollIntoView would move the window too, and undo the tab's restored position.
  useEffect(() => {
    const bar = item.current?.parentElement;
    if (!active || !item.current || !bar) return;
    const [own, frame] = [item.current.getBoundingClientRect(), bar.getBoundingClientRect()];
    const paddingPx = 4;
    bar.scrollLeft +=
      Math.min(0, own.left - frame.left - paddingPx) +
      Math.max(0, own.right - frame.right + paddingPx);
  }, [active, tab.title]);

  function onAuxClick(event: MouseEvent) {
    if (event.button !== middleButton) return;
    event.preventDefault();
    onClose?.();
  }

  function onContextMenu(event: MouseEvent) {
    event.preventDefault();
    onMenu({ left: event.clientX, top: event.clientY });
  }

  return (
    <Box
      component="li"
      ref={item}
      onMouseDown={(event) => event.button === middleButton && event.preventDefault()}
      onAuxClick={onAuxClick}
      onContextMenu={onContextMenu}
      sx={{
        display: 'flex',
        flex: 'none',
        alignItems: 'center',
        borderRadius: 1,
        color: active ? 'primary.main' : 'text.secondary',
        bgcolor: active ? 'action.selected' : 'transparent',
        '&:hover': { bgcolor: active ? 'action.selected' : 'action.hover' },
      }}
    >
      <Typography
        noWrap
        component={Link}
        to={tab.location}
        state={tab.location.state}
        title={tab.title}
        aria-current={active ? 'page' : undefined}
        sx={{
          maxWidth: '9rem',
          pl: 1.25,
          pr: onClose ? 0 : 1.25,
          borderRadius: 1,
          color: 'inherit',
          fontSize: '0.65rem',
          fontWeight: active ? 600 : 400,
          lineHeight: '1.4rem',
          textDecoration: 'none',
        }}
      >
        {tab.title}
      </Typography>
      {onClose && (
        <IconButton aria-label={`关闭${tab.title}`} color="inherit" onClick={onClose}>
          <Close sx={{ fontSize: '0.7rem' }} />
        </IconButton>
      )}
    </Box>
  );
}
