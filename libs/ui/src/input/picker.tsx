import MenuItem from '@mui/material/MenuItem';
import TextField, { type TextFieldProps } from '@mui/material/TextField';

interface Props<Value> extends Pick<TextFieldProps, 'label' | 'sx'> {
  /** Names it for a screen reader, where it has no label. */
  name?: string;
  options: readonly Value[];
  labelOf: (option: Value) => string;
  value: NoInfer<Value> | undefined;
  onChange: (value: Value) => unknown;
}

/** A list whose choice takes effect at once, outside any form. */
export function Picker<Value>({ name, options, labelOf, value, onChange, ...field }: Props<Value>) {
  const chosen = options.indexOf(value as Value);
  return (
    <TextField
      {...field}
      select
      value={chosen < 0 ? '' : chosen}
      onChange={({ target }) => onChange(options[Number(target.value)] as Value)}
      slotProps={{ htmlInput: { 'aria-label': name } }}
    >
      {options.map((option, at) => (
        <MenuItem key={at} value={at}>
          {labelOf(option)}
        </MenuItem>
      ))}
    </TextField>
  );
}
