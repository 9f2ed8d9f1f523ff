import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

export interface Described {
  label: string;
  hint?: ReactNode;
  fault?: string;
  required?: boolean;
}

export const labelStyle = { display: 'block', p: 0, mb: 0.5, fontWeight: 500 };

export const inputStyle = {
  flex: 1,
  minWidth: 0,
  minHeight: '2rem',
  px: 1.5,
  border: 1,
  borderColor: '#C9D1DD',
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&.Mui-error': { borderColor: 'error.main' },
  '&.Mui-focused': { outline: '2px solid', outlineColor: 'primary.main', outlineOffset: -1 },
};

/** The fault under an input, or else its hint. */
export const Note = ({ id, hint, fault }: Partial<Described> & { id?: string }) =>
  (fault ?? hint) && (
    <Box
      id={id}
      role={fault && 'alert'}
      sx={{ mt: 0.5, fontSize: '0.65rem', color: fault ? 'error.main' : 'text.secondary' }}
    >
      {fault ?? hint}
    </Box>
  );

/** Stands around the input with this `id`, which `${id}-note` describes. */
export function Labelled(props: Described & { id: string; children: ReactNode }) {
  const { id, label, required, hint, fault, children } = props;
  return (
    <div>
      <Box component="label" id={`${id}-label`} htmlFor={id} sx={labelStyle}>
        {label}
        {required && <span aria-hidden> *</span>}
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>{children}</Box>
      <Note id={`${id}-note`} hint={hint} fault={fault} />
    </div>
  );
}
