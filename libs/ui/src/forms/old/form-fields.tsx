import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';

export interface Field<Values = Record<string, unknown>> {
  name: keyof Values & string;
  label: string;
  /**
   * What the value is. `text` (the default), `lines`, `date`, `time` and `choice`: a string. `number`, and
   * `yuan`, which is typed in yuan and held in fen: a number, or null when blank. `choices`: strings.
   * `switch`: a boolean.
   */
  kind?: keyof typeof inputs;
  /** Labels by value, for `choice` and `choices`. */
  choices?: Record<string, string>;
  hint?: ReactNode;
  required?: boolean;
  maxLength?: number;
  /** Shares its line with the next such field. */
  half?: boolean;
}

interface InputProps {
  field: Omit<Field, 'name' | 'kind'>;
  value: unknown;
  onChange: (value: unknown) => void;
}

const described = ({ label, hint, required }: InputProps['field']) => ({
  label,
  required,
  helperText: hint,
  fullWidth: true,
});

function Text({
  field,
  value,
  onChange,
  type,
}: InputProps & { type?: 'lines' | 'date' | 'datetime-local' }) {
  return (
    <TextField
      {...described(field)}
      {...(type === 'lines' ? { multiline: true, minRows: 3, maxRows: 20 } : { type })}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{
        htmlInput: { maxLength: field.maxLength },
        inputLabel: type && type !== 'lines' ? { shrink: true } : {},
      }}
    />
  );
}

function Amount({ field, value, onChange, scale }: InputProps & { scale: number }) {
  // The text is kept as typed, so that "1.0" can become "1.05".
  const [text, setText] = useState(typeof value === 'number' ? String(value / scale) : '');
  return (
    <TextField
      {...described(field)}
      type="number"
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        onChange(target.value === '' ? null : Math.round(Number(target.value) * scale));
      }}
      slotProps={{ htmlInput: { min: 0, step: 1 / scale } }}
    />
  );
}

function Choice({ field, value, onChange }: InputProps) {
  return (
    <TextField
      {...described(field)}
      select
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    >
      {Object.entries(field.choices ?? {}).map(([choice, text]) => (
        <MenuItem key={choice} value={choice}>
          {text}
        </MenuItem>
      ))}
    </TextField>
  );
}

function Choices({ field: { label, choices = {}, hint }, value, onChange }: InputProps) {
  const chosen = new Set(value as string[]);
  const toggle = (toggled: string) =>
    onChange(Object.keys(choices).filter((choice) => chosen.has(choice) !== (choice === toggled)));
  return (
    <FormControl component="fieldset" fullWidth>
      <FormLabel component="legend">{label}</FormLabel>
      <Box sx={{ display: 'flex', flexWrap: 'wrap' }}>
        {Object.entries(choices).map(([choice, text]) => (
          <FormControlLabel
            key={choice}
            label={text}
            control={<Checkbox checked={chosen.has(choice)} onChange={() => toggle(choice)} />}
          />
        ))}
      </Box>
      {hint && <FormHelperText sx={{ mx: 0 }}>{hint}</FormHelperText>}
    </FormControl>
  );
}

function Switch({ field: { label, hint }, value, onChange }: InputProps) {
  return (
    <>
      <FormControlLabel
        label={label}
        control={<Checkbox checked={value === true} onChange={(_, on) => onChange(on)} />}
      />
      {hint && <FormHelperText sx={{ mt: 0 }}>{hint}</FormHelperText>}
    </>
  );
}

const inputs = {
  text: (props: InputProps) => <Text {...props} />,
  lines: (props: InputProps) => <Text {...props} type="lines" />,
  date: (props: InputProps) => <Text {...props} type="date" />,
  time: (props: InputProps) => <Text {...props} type="datetime-local" />,
  number: (props: InputProps) => <Amount {...props} scale={1} />,
  yuan: (props: InputProps) => <Amount {...props} scale={100} />,
  choice: Choice,
  choices: Choices,
  switch: Switch,
};

interface Props<Values> {
  fields: Field<Values>[];
  values: Values;
  onChange: (values: Values) => void;
}

export function FormFields<Values>({ fields, values, onChange }: Props<Values>) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 2 }}>
      {fields.map(({ name, kind = 'text', ...field }) => {
        const Input = inputs[kind];
        const span = field.half ? 'auto' : '1 / -1';
        return (
          <Box key={name} sx={{ gridColumn: { xs: kind === 'time' ? '1 / -1' : span, sm: span } }}>
            <Input
              field={field}
              value={values[name]}
              onChange={(value) => onChange({ ...values, [name]: value })}
            />
          </Box>
        );
      })}
    </Box>
  );
}
