import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { DialogOf, type DialogOptions } from './form-dialog';
import type { Complete } from './use-form';

interface Props<Values, Input, Output> extends Omit<DialogOptions<Values, Input, Output>, 'title'> {
  label: string;
  /** The dialog's title; the label, where absent. */
  title?: string;
  variant?: 'outlined' | 'contained';
  disabled?: boolean;
  /** Draws something other than the plain button. */
  opener?: (open: () => void) => ReactNode;
}

function ButtonOf<Values, Input, Output>(props: Props<Values, Input, Output>) {
  const { label, title = label, variant, disabled, opener, ...form } = props;
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  const color = form.danger ? 'error' : 'primary';
  return (
    <>
      {opener?.(open) ?? (
        <Button variant={variant} color={color} disabled={disabled} onClick={open}>
          {label}
        </Button>
      )}
      {isOpen && <DialogOf {...form} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A button that opens a `FormDialog`. */
export const FormButton: <Values, Input, Output>(
  props: Props<Values, Input, Output> & Complete<Values, Input>,
) => ReactNode = ButtonOf;

type ConfirmProps<Input, Output> = Omit<Props<unknown, Input, Output>, 'initial' | 'toInput'> & {
  input: NoInfer<Input>;
};

/** A button that asks first, then sends `input`. Its children say what will happen. */
export function ConfirmButton<Input, Output>({ input, ...props }: ConfirmProps<Input, Output>) {
  return (
    <ButtonOf<{ input: Input }, Input, Output>
      submitLabel={props.label}
      done={props.label === '删除' ? '已删除' : undefined}
      {...props}
      fields={undefined}
      initial={{ input }}
      toInput={(values) => values.input}
    />
  );
}
