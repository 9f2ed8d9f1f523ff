import Button from '@mui/material/Button';
import { endpoint, type Action } from '@tw/api';
import { selAreaArray, type Seen } from '@tw/contract';
import { asDraft, formFaults, type Answers, type FormField } from '@tw/contract-services';
import { type Field, Fields, Form, useForm } from '@tw/ui/forms';
import type { ReactNode } from 'react';
import { useKnownAnswers } from './use-known-answers';

const { useQuery: useAreas } = endpoint(selAreaArray).query();

const inputs: Partial<Record<FormField['type'], Partial<Field<Answers>>>> = {
  text: { kind: 'lines', minRows: 4, half: false },
  day: { kind: 'date' },
  minute: { kind: 'time' },
  phone: { type: 'tel' },
  count: { inputMode: 'numeric' },
  yuan: { inputMode: 'decimal' },
};

const listOf = (options: readonly string[]): Partial<Field<Answers>> => ({
  kind: 'choice',
  native: true,
  choices: Object.fromEntries([['', '请选择'], ...options.map((option) => [option, option])]),
});

interface Props {
  fields: readonly FormField[];
  /** The names of those that cannot be changed. */
  fixed?: string[];
  /** Where absent, what the account knows. */
  saved?: Answers;
  record?: Seen;
  action: Action<{ answers: Answers; isDraft: boolean }, unknown>;
  submitLabel: string;
  /** A second button, which saves answers that are not complete. */
  draftLabel?: string;
  stays?: boolean;
  disabled?: boolean;
  /** Under the fields. */
  children?: ReactNode;
}

/** Only its buttons submit, since an Enter that was meant for an IME would spend an allowance. */
export function AnswerForm({
  fields,
  fixed,
  saved,
  submitLabel,
  draftLabel,
  disabled,
  children,
  ...options
}: Props) {
  const known = useKnownAnswers();
  const form = useForm({
    ...options,
    initial: saved ?? known,
    toInput: ({ button, ...answers }) => ({ answers, isDraft: button === 'draft' }),
    check: (answers) => formFaults(answers.button === 'draft' ? asDraft(fields) : fields, answers),
  });
  const skip = !fields.some(({ type }) => type === 'city');
  const areas = useAreas(undefined, { skip, refetchOnMountOrArgChange: false }).data;
  const cities = areas?.find(({ name }) => name === form.values.province)?.children ?? [];

  const shown = fields.map(({ name, label, type, options, optional, hint }): Field<Answers> => ({
    ...{ name, label, hint, half: true, required: !optional, disabled: fixed?.includes(name) },
    ...inputs[type],
    ...(options && listOf(options)),
    ...(type === 'city' && listOf(cities.map((city) => city.name))),
    ...(name === 'province' && { clears: 'city' }),
  }));

  const buttons = (
    <>
      <Button
        variant="contained"
        loading={form.busy}
        disabled={disabled}
        onClick={(event) => form.submit(event, { button: 'submit' })}
      >
        {submitLabel}
      </Button>
      {draftLabel && (
        <Button
          variant="outlined"
          disabled={form.busy}
          onClick={(event) => form.submit(event, { button: 'draft' })}
        >
          {draftLabel}
        </Button>
      )}
    </>
  );

  return (
    <Form form={form} ignoresEnter actions={buttons}>
      <Fields form={form} of={shown} />
      {children}
    </Form>
  );
}
