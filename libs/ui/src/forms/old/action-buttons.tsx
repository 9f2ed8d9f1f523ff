import Button from '@mui/material/Button';
import { useState } from 'react';
import { FormDialog, type FormProps } from './form-dialog';

interface Props<Values> extends Omit<FormProps<Values>, 'title'> {
  label: string;
  /** The dialog's title; the label, where absent. */
  title?: string;
  variant?: 'outlined' | 'contained';
  disabled?: boolean;
}

/** A button that opens a `FormDialog`. */
export function FormButton<Values>({ label, title, variant, disabled, ...form }: Props<Values>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={variant}
        color={form.danger ? 'error' : 'primary'}
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && <FormDialog {...form} title={title ?? label} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A button that asks first. Its children say what will happen. */
export function ConfirmButton(props: Omit<Props<null>, 'initial' | 'fields'>) {
  return <FormButton submitLabel={props.label} {...props} initial={null} />;
}
