import Close from '@mui/icons-material/Close';
import Dialog, { type DialogProps } from '@mui/material/Dialog';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';

interface Props extends Pick<DialogProps, 'maxWidth' | 'fullScreen'> {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function TitledDialog({ title, onClose, children, maxWidth = 'sm', fullScreen }: Props) {
  return (
    <Dialog open fullWidth maxWidth={maxWidth} fullScreen={fullScreen} onClose={onClose}>
      <DialogTitle sx={{ pr: 7 }}>{title}</DialogTitle>
      <IconButton
        aria-label="关闭"
        onClick={onClose}
        sx={{ position: 'absolute', top: 12, right: 14 }}
      >
        <Close fontSize="small" />
      </IconButton>
      {children}
    </Dialog>
  );
}
