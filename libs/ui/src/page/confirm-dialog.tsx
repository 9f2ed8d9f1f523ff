import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode } from 'react';

interface Props {
  open: boolean;
  title?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  /** The action destroys something. */
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => unknown;
  /** Without it the dialog can only be confirmed. */
  onCancel?: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  open,
  title = '提示',
  confirmLabel = '确定',
  cancelLabel = '取消',
  danger,
  busy,
  onConfirm,
  onCancel,
  children,
}: Props) {
  return (
    <Dialog open={open} onClose={onCancel} maxWidth="xs" fullWidth>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent sx={{ overflowWrap: 'anywhere' }}>{children}</DialogContent>
      <DialogActions>
        {onCancel && (
          <Button color="secondary" variant="outlined" onClick={onCancel}>
            {cancelLabel}
          </Button>
        )}
        <Button
          variant="contained"
          color={danger ? 'error' : 'primary'}
          loading={busy}
          autoFocus={!danger}
          onClick={() => onConfirm()}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
