import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { FieldState } from './use-form';

interface Props extends FieldState {
  /** Its value when ticked, and empty otherwise. It cannot be ticked until this is known. */
  ticked: string | undefined;
  children: ReactNode;
}

export function CheckField({ name, value, fault, onChange, ticked, children }: Props) {
  return (
    <div>
      <Box component="label" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box
          component="input"
          type="checkbox"
          name={name}
          checked={value !== ''}
          disabled={ticked === undefined}
          onChange={() => onChange(value ? '' : (ticked ?? ''))}
          sx={{
            flex: 'none',
            width: 16,
            height: 16,
            m: 0,
            accentColor: ({ palette }) => palette.primary.main,
          }}
        />
        <span>{children}</span>
      </Box>
      {fault && (
        <Box role="alert" sx={{ mt: 0.5, fontSize: '0.65rem', color: 'error.main' }}>
          {fault}
        </Box>
      )}
    </div>
  );
}
