import Box from '@mui/material/Box';
import { isValidElement, type ComponentType, type ReactElement } from 'react';
import {
  CheckInput,
  ChoiceInput,
  ChoicesInput,
  RadioInput,
  type ChoiceOptions,
} from './choice-inputs';
import { NumberInput, TextInput, type TextOptions } from './text-input';
import type { Binding, FormState } from './use-form';

/** Each kind's input with its settings. */
const kinds = {
  text: [TextInput, {}],
  lines: [TextInput, { multiline: true, minRows: 3 }],
  date: [TextInput, { type: 'date' }],
  time: [TextInput, { type: 'datetime-local' }],
  number: [NumberInput, { scale: 1 }],
  yuan: [NumberInput, { scale: 100 }],
  wan: [NumberInput, { scale: 1_000_000 }],
  choice: [ChoiceInput, {}],
  radio: [RadioInput, {}],
  choices: [ChoicesInput, {}],
  sequence: [ChoicesInput, { asTicked: true }],
  switch: [CheckInput, {}],
} as const;

export interface Field<Values = Record<string, unknown>> extends TextOptions, ChoiceOptions {
  /** A key of the values, with no dot in it. */
  name: keyof Values & string;
  /**
   * `number`, and `yuan` and `wan` (万元), which are held in fen: a number, or null when blank.
   * `choices`, and `sequence`, which keeps the order of the ticks: strings. `switch`: a boolean.
   * Any other, such as the default `text`: a string.
   */
  kind?: keyof typeof kinds;
  /** A blank text or choice is held as null. */
  nullable?: boolean;
  /** A text or choice that depends on this one, and is emptied when it changes. */
  clears?: keyof Values & string;
  /** Shares its line with the next such field. */
  half?: boolean;
}

/** An element stands as it is, and `false` is left out. */
type Entries<Values> = readonly (Field<Values> | ReactElement | false)[];

/** A function, where the fields depend on what has been entered. */
export type FieldList<Values> =
  Entries<Values> | ((values: Values, form: FormState<Values>) => Entries<Values>);

function Input<Values>({ form, field }: { form: FormState<Values>; field: Field<Values> }) {
  const { kind = 'text', nullable, clears, half: _, ...options } = field;
  const [Kind, settings] = kinds[kind] as unknown as [ComponentType<Binding>, object];
  const binding = form.bind(field.name) as Binding;
  function onChange(value: unknown) {
    binding.onChange(nullable && String(value).trim() === '' ? null : value);
    if (clears) (form.bind(clears) as Binding).onChange('');
  }
  return <Kind {...settings} {...options} {...binding} onChange={onChange} />;
}

const whole = '1 / -1';

export function Fields<Values>(props: { form: FormState<Values>; of: FieldList<NoInfer<Values>> }) {
  const { form, of } = props;
  const entries = typeof of === 'function' ? of(form.values, form) : of;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 2 }}>
      {entries.map((entry, at) => {
        if (!entry) return null;
        if (isValidElement(entry))
          return (
            <Box key={at} sx={{ gridColumn: whole }}>
              {entry}
            </Box>
          );
        const field = entry as Field<Values>;
        const sm = field.half ? 'auto' : whole;
        return (
          <Box key={field.name} sx={{ gridColumn: { xs: whole, sm } }}>
            <Input form={form} field={field} />
          </Box>
        );
      })}
    </Box>
  );
}
