import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import InputBase from '@mui/material/InputBase';
import MenuItem from '@mui/material/MenuItem';
import Radio from '@mui/material/Radio';
import Select from '@mui/material/Select';
import { useId, type ReactNode } from 'react';
import { inputStyle, Labelled, labelStyle, Note, type Described } from './labelled';
import type { Binding } from './use-form';

export interface ChoiceOptions extends Described {
  /** Labels by value. */
  choices?: Record<string, string>;
  disabled?: boolean;
  /** The browser's own list, which a phone shows better when it is long. */
  native?: boolean;
}

export function ChoiceInput(props: ChoiceOptions & Binding<string>) {
  const { name, value, fault, hint, choices = {}, native, required, disabled, onChange } = props;
  const id = useId();
  const Option = native ? 'option' : MenuItem;
  return (
    <Labelled {...props} id={id}>
      <Select
        variant="standard"
        {...{ id, name, native, required, disabled }}
        {...(!native && { labelId: `${id}-label`, displayEmpty: true })}
        value={value ?? ''}
        error={fault !== undefined}
        aria-describedby={(fault ?? hint) ? `${id}-note` : undefined}
        input={<InputBase sx={{ ...inputStyle, pr: 0, '& svg': { right: 6 } }} />}
        onChange={({ target }) => onChange(target.value)}
      >
        {Object.entries(choices).map(([choice, text]) => (
          <Option key={choice} value={choice}>
            {text}
          </Option>
        ))}
      </Select>
    </Labelled>
  );
}

const Group = (props: Described & { role?: string; children: ReactNode }) => (
  <Box component="fieldset" role={props.role} sx={{ m: 0, p: 0, border: 0 }}>
    <Box component="legend" sx={{ ...labelStyle, mb: 0 }}>
      {props.label}
    </Box>
    {props.children}
    <Note hint={props.hint} fault={props.fault} />
  </Box>
);

export function RadioInput(props: ChoiceOptions & Binding<string>) {
  const { name, value, choices = {}, onChange } = props;
  return (
    <Group {...props} role="radiogroup">
      {Object.entries(choices).map(([choice, text]) => (
        <FormControlLabel
          key={choice}
          label={text}
          control={
            <Radio name={name} checked={value === choice} onChange={() => onChange(choice)} />
          }
        />
      ))}
    </Group>
  );
}

/** The value keeps the order of `choices`, or with `asTicked` that of the ticks. */
export function ChoicesInput(props: ChoiceOptions & Binding<string[]> & { asTicked?: boolean }) {
  const { name, value, choices = {}, asTicked, onChange } = props;
  function toggle(choice: string, on: boolean) {
    const ticked = on ? [...value, choice] : value.filter((other) => other !== choice);
    onChange(asTicked ? ticked : Object.keys(choices).filter((one) => ticked.includes(one)));
  }
  return (
    <Group {...props}>
      {Object.entries(choices).map(([choice, text]) => (
        <FormControlLabel
          key={choice}
          name={name}
          label={text}
          checked={value.includes(choice)}
          control={<Checkbox onChange={(_, on) => toggle(choice, on)} />}
        />
      ))}
    </Group>
  );
}

type CheckProps = Omit<ChoiceOptions, 'label'> & Binding<boolean> & { label: ReactNode };

export function CheckInput({ name, label, value, hint, fault, disabled, onChange }: CheckProps) {
  return (
    <div>
      <FormControlLabel
        {...{ name, label, disabled }}
        control={<Checkbox checked={value === true} onChange={(_, on) => onChange(on)} />}
        sx={{ my: -1 }}
      />
      <Note hint={hint} fault={fault} />
    </div>
  );
}
