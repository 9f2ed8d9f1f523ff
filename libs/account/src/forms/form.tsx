import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode, SyntheticEvent } from 'react';

interface FormState {
  submit: (event: SyntheticEvent) => unknown;
  failure: string | null;
  busy: boolean;
}

interface Props {
  form: FormState;
  action: string;
  /** A page's one form has a wide button. */
  prominent?: boolean;
  danger?: boolean;
  onCancel?: () => void;
  children: ReactNode;
}

export function Form({ form, action, prominent, danger, onCancel, children }: Props) {
  return (
    <Box component="form" noValidate onSubmit={form.submit} sx={{ display: 'grid', gap: 2 }}>
      {children}
      {form.failure && (
        <Box
          role="alert"
          sx={{ px: 1.5, py: 1, borderRadius: 1, color: '#A31F1F', bgcolor: '#FDEEEE' }}
        >
          {form.failure}
        </Box>
      )}
      <Box sx={{ display: 'flex', gap: 1, justifyContent: onCancel ? 'flex-end' : 'flex-start' }}>
        {onCancel && (
          <Button color="secondary" variant="outlined" onClick={onCancel}>
            取消
          </Button>
        )}
        <Button
          type="submit"
          variant="contained"
          color={danger ? 'error' : 'primary'}
          loading={form.busy}
          fullWidth={prominent}
          sx={prominent ? { minHeight: '2.2rem', fontSize: '0.8rem' } : undefined}
        >
          {action}
        </Button>
      </Box>
    </Box>
  );
}
