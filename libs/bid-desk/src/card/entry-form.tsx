import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Action } from '@tw/api';
import { Form, TextInput, useForm, type TextProps } from '@tw/ui/forms';

interface Props extends Pick<TextProps, 'label' | 'maxLength' | 'multiline'> {
  cardId: number;
  action: Action<{ id: number; text: string }, unknown>;
  submitLabel: string;
}

/** One field and its button. */
export function EntryForm({ cardId, action, submitLabel, ...field }: Props) {
  const form = useForm({
    action,
    initial: { text: '' },
    toInput: ({ text }) => ({ id: cardId, text }),
    stays: true,
  });
  return (
    <Box sx={{ p: 2 }}>
      <Form form={form}>
        <TextInput
          {...field}
          {...form.bind('text')}
          beside={
            <Button type="submit" variant="outlined" loading={form.busy}>
              {submitLabel}
            </Button>
          }
        />
      </Form>
    </Box>
  );
}
