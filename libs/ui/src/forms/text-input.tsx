import InputBase, { type InputBaseProps } from '@mui/material/InputBase';
import { useId, useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { inputStyle, Labelled, type Described } from './labelled';
import type { Binding } from './use-form';

type Native = 'inputMode' | 'maxLength' | 'min' | 'step';
type Base = 'type' | 'autoComplete' | 'autoFocus' | 'placeholder' | 'disabled' | 'multiline';

export interface TextOptions
  extends Described, Pick<InputBaseProps, Base>, Pick<InputHTMLAttributes<unknown>, Native> {
  /** Stands to the right of the input. */
  beside?: ReactNode;
  suggestions?: readonly string[];
  minRows?: number;
  maxRows?: number;
}

export type TextProps = TextOptions &
  Omit<Binding<string>, 'value'> & { value: string | null | undefined };

/** Built on InputBase, since TextField would bring Select and Menu to the sign-in page. */
export function TextInput(props: TextProps) {
  const { label, hint, fault, value, onChange, beside, suggestions, ...rest } = props;
  const { inputMode, maxLength, min, step, ...input } = rest;
  const id = useId();
  return (
    <Labelled {...props} id={id}>
      <InputBase
        maxRows={input.multiline ? 20 : undefined}
        {...input}
        id={id}
        value={value ?? ''}
        error={fault !== undefined}
        aria-describedby={(fault ?? hint) ? `${id}-note` : undefined}
        inputProps={{ inputMode, maxLength, min, step, list: suggestions && `${id}-list` }}
        onChange={({ target }) => onChange(target.value)}
        sx={[inputStyle, { py: input.multiline ? 1 : 0 }]}
      />
      {beside}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

/** A whole number of which `scale` make one as it is typed: 100 for fen that are typed in yuan. */
export function NumberInput(props: TextOptions & Binding<number | null> & { scale: number }) {
  const { value, onChange, scale, ...input } = props;
  const numberOf = (text: string) => (text === '' ? null : Math.round(Number(text) * scale));
  // The text is kept as typed, so that "1.0" can become "1.05".
  const [typed, setTyped] = useState('');
  const stored = typeof value === 'number' ? String(value / scale) : '';
  return (
    <TextInput
      {...input}
      type="number"
      min={0}
      step={1 / scale}
      value={numberOf(typed) === value ? typed : stored}
      onChange={(text) => {
        setTyped(text);
        onChange(numberOf(text));
      }}
    />
  );
}
