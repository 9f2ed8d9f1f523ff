import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { PlainDialog } from './plain-dialog';

interface Props {
  open?: boolean;
  title?: string;
  confirmLabel?: string;
  cancelLabel?: string;
  busy?: boolean;
  onConfirm: () => unknown;
  /** Without it the dialog can only be confirmed. */
  onCancel?: () => void;
  children: ReactNode;
}

/** A question whose answer sends nothing by itself. `ConfirmButton` is for one that does. */
export function ConfirmDialog(props: Props) {
  const {
    confirmLabel = '确定',
    cancelLabel = '取消',
    busy,
    onConfirm,
    onCancel,
    ...dialog
  } = props;
  const confirm = (
    <Button variant="contained" loading={busy} autoFocus onClick={() => onConfirm()}>
      {confirmLabel}
    </Button>
  );
  return (
    <PlainDialog
      title="提示"
      {...dialog}
      maxWidth="xs"
      closeLabel={cancelLabel}
      onClose={onCancel}
      actions={confirm}
    />
  );
}
