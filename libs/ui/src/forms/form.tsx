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
  /** A long form keeps its buttons and its failure in sight. */
  sticky?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

const stuck = {
  position: 'sticky',
  bottom: 0,
  display: 'grid',
  gap: 1,
  py: 1.5,
  my: -1.5,
  bgcolor: 'background.paper',
};

/** A form that stands in a page. */
export function Form(props: Props) {
  const { form, submitLabel, ignoresEnter, prominent, sticky, actions, children } = props;
  return (
    <Box
      component="form"
      id={form.id}
      onSubmit={(event) => (ignoresEnter ? event.preventDefault() : form.submit(event))}
      sx={{
        display: sticky ? 'flex' : 'grid',
        flexDirection: 'column',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2,
      }}
    >
      {children}
      <Box sx={sticky ? stuck : { display: 'contents' }}>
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
    </Box>
  );
}
