import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type SyntheticEvent } from 'react';

interface Props {
  label: string;
  submitLabel: string;
  maxLength: number;
  multiline?: boolean;
  onAdd: (text: string) => Promise<{ error?: unknown }>;
}

/** One field and its button. What was typed stays until the server has it. */
export function EntryForm({ label, submitLabel, maxLength, multiline, onAdd }: Props) {
  const [text, setText] = useState('');
  const [busy, setBusy] = useState(false);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (!(await onAdd(text)).error) setText((typed) => (typed === text ? '' : typed));
    setBusy(false);
  }

  return (
    <Box
      component="form"
      onSubmit={submit}
      sx={{ display: 'flex', alignItems: 'center', gap: 1, p: 2 }}
    >
      <TextField
        fullWidth
        label={label}
        multiline={multiline}
        value={text}
        onChange={({ target }) => setText(target.value)}
        slotProps={{ htmlInput: { maxLength } }}
      />
      <Button type="submit" variant="outlined" loading={busy} sx={{ flex: 'none' }}>
        {submitLabel}
      </Button>
    </Box>
  );
}
