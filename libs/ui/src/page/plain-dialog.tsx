import Button from '@mui/material/Button';
import Dialog, { type DialogProps } from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent, { type DialogContentProps } from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode } from 'react';

interface Props extends Omit<DialogContentProps, 'title'>, Pick<DialogProps, 'maxWidth'> {
  title: string;
  open?: boolean;
  closeLabel?: string;
  /** Without it only the `actions` end the dialog. */
  onClose?: () => void;
  actions?: ReactNode;
}

/** A dialog that holds no form. Any other prop goes to its content. */
export function PlainDialog(props: Props) {
  const { title, open = true, maxWidth, closeLabel = '关闭', onClose, actions, ...content } = props;
  return (
    <Dialog
      open={open}
      fullWidth
      maxWidth={maxWidth}
      onClose={onClose}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent {...content} />
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        {onClose && (
          <Button color="secondary" variant="outlined" onClick={onClose}>
            {closeLabel}
          </Button>
        )}
        {actions}
      </DialogActions>
    </Dialog>
  );
}
