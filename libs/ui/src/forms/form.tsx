import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Inline } from '../page/inline';
import type { FormState } from './use-form';

export const FormFailure = ({ children }: { children: ReactNode }) =>
  children && (
    <Box
      role="alert"
      sx={{ width: '100%', px: 1.5, py: 1, borderRadius: 1, color: '#A31F1F', bgcolor: '#FDEEEE' }}
    >
      {children}
    </Box>
  );

interface Props {
  form: Pick<FormState<object>, 'id' | 'submit' | 'failure' | 'busy'>;
  /** Without it, the form brings buttons of its own. */
  submitLabel?: string;
  /** Enter submits nothing, and the buttons call `form.submit` themselves. */
  ignoresEnter?: boolean;
  /** A page's one form has a wide button. */
  prominent?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A form that stands in a page. */
export function Form({ form, submitLabel, ignoresEnter, prominent, actions, children }: Props) {
  return (
    <Box
      component="form"
      id={form.id}
      onSubmit={(event) => (ignoresEnter ? event.preventDefault() : form.submit(event))}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}
    >
      {children}
      <FormFailure>{form.failure}</FormFailure>
      <Inline sx={{ '&:empty': { display: 'none' } }}>
        {submitLabel && (
          <Button
            type="submit"
            variant="contained"
            loading={form.busy}
            fullWidth={prominent}
            sx={prominent ? { minHeight: '2.2rem', fontSize: '0.8rem' } : undefined}
          >
            {submitLabel}
          </Button>
        )}
        {actions}
      </Inline>
    </Box>
  );
}
