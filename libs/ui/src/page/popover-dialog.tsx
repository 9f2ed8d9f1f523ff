import Popover, { type PopoverProps } from '@mui/material/Popover';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  anchor: HTMLElement;
  /** The edge that it shares with its anchor. */
  edge: 'left' | 'right';
  sx: PopoverProps['sx'];
  onClose: () => void;
  children: ReactNode;
}

/** A small dialog that hangs under the button that opened it. */
export function PopoverDialog({ label, anchor, edge, sx, onClose, children }: Props) {
  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: edge }}
      transformOrigin={{ vertical: -6, horizontal: edge }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': label, sx } }}
    >
      {children}
    </Popover>
  );
}
