import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Answers } from '@tw/contract-services';
import { Inline } from '@tw/ui';
import type { ReactNode } from 'react';
import { AnswerInput } from './answer-input';
import type { AnswersState } from './use-answers';

interface Props {
  form: AnswersState;
  /** The fields that cannot be changed. */
  fixed?: string[];
  submitLabel: string;
  disabled?: boolean;
  onSubmit: (answers: Answers) => Promise<unknown>;
  /** Beside the submit button. */
  actions?: ReactNode;
  /** Under the fields. */
  children?: ReactNode;
}

/** Only its button submits, since an Enter that was meant for an IME would spend an allowance. */
export function AnswerForm({
  form,
  fixed,
  submitLabel,
  disabled,
  onSubmit,
  actions,
  children,
}: Props) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, pt: 0.5 }}>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { sm: 'repeat(2, minmax(0, 1fr))' }, gap: 2.5 }}
      >
        {form.fields.map((field) => (
          <AnswerInput
            key={field.name}
            field={field}
            form={form}
            disabled={fixed?.includes(field.name) ?? false}
          />
        ))}
      </Box>
      {children}
      {form.refusal && <Alert severity="error">{form.refusal}</Alert>}
      <Inline>
        <Button
          variant="contained"
          loading={form.busy}
          disabled={disabled}
          onClick={() => form.submit(onSubmit)}
        >
          {submitLabel}
        </Button>
        {actions}
      </Inline>
    </Box>
  );
}
