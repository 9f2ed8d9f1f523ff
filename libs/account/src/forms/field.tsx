import Box from '@mui/material/Box';
import InputBase from '@mui/material/InputBase';
import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import type { FieldState } from './use-form';

type Native = 'type' | 'autoComplete' | 'inputMode' | 'placeholder' | 'autoFocus' | 'maxLength';

interface FieldProps extends FieldState, Pick<InputHTMLAttributes<HTMLInputElement>, Native> {
  label: string;
  hint?: string;
  /** Stands to the right of the input. */
  beside?: ReactNode;
  suggestions?: string[];
}

/** Built on InputBase, since TextField would bring Select and Menu to the sign-in page. */
export function Field({
  label,
  hint,
  fault,
  beside,
  suggestions,
  onChange,
  inputMode,
  maxLength,
  ...input
}: FieldProps) {
  const id = useId();
  const note = fault ?? hint;
  return (
    <div>
      <Box component="label" htmlFor={id} sx={{ display: 'block', mb: 0.5, fontWeight: 500 }}>
        {label}
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <InputBase
          {...input}
          id={id}
          error={fault !== undefined}
          aria-describedby={note && `${id}-note`}
          inputProps={{ inputMode, maxLength, list: suggestions && `${id}-list` }}
          onChange={(event) => onChange(event.target.value)}
          sx={{
            flex: 1,
            height: '2.1rem',
            px: 1.5,
            border: 1,
            borderColor: fault ? 'error.main' : '#C9D1DD',
            borderRadius: 1,
            bgcolor: 'background.paper',
            fontSize: '0.75rem',
            '&.Mui-focused': {
              outline: '2px solid',
              outlineColor: 'primary.main',
              outlineOffset: -1,
            },
          }}
        />
        {beside}
        {suggestions && (
          <datalist id={`${id}-list`}>
            {suggestions.map((suggestion) => (
              <option key={suggestion} value={suggestion} />
            ))}
          </datalist>
        )}
      </Box>
      {note && (
        <Box
          id={`${id}-note`}
          role={fault && 'alert'}
          sx={{ mt: 0.5, fontSize: '0.65rem', color: fault ? 'error.main' : 'text.secondary' }}
        >
          {note}
        </Box>
      )}
    </div>
  );
}

export const PhoneField = (props: Omit<FieldProps, 'label'> & { label?: string }) => (
  <Field label="手机号" type="tel" autoComplete="username" placeholder="11 位手机号" {...props} />
);

export const NewPasswordField = (props: FieldProps) => (
  <Field type="password" autoComplete="new-password" hint="至少 8 位，不能全是数字" {...props} />
);
