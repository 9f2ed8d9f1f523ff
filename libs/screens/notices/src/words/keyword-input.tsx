import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { isComposing } from '@tw/ui';
import { useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { faultOfWords, splitWords } from './split-words';

interface Props {
  label: string;
  value: string[];
  onChange: (words: string[]) => void;
  placeholder?: string;
  helperText?: ReactNode;
  /** Drawn at the end of the field, after the words. */
  end?: ReactNode;
}

const noOptions: string[] = [];

/** Words as chips. Enter or leaving the field adds what was typed, and a pasted list is split. */
export function KeywordInput({ label, value, onChange, placeholder, helperText, end }: Props) {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string | null>(null);

  function add(text: string) {
    const words = [...new Set([...value, ...splitWords(text)])];
    const refused = faultOfWords(words);
    setFault(refused);
    setTyped(refused ? text.replace(/\s+/g, ' ') : '');
    if (!refused && words.length > value.length) onChange(words);
  }

  function onKeyDown(event: KeyboardEvent & { defaultMuiPrevented?: boolean }) {
    // Enter and Backspace belong to the IME while it composes.
    event.defaultMuiPrevented = isComposing(event) || event.key === 'Enter';
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    add(typed);
  }

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData.getData('text');
    if (splitWords(pasted).length < 2) return;
    event.preventDefault();
    add(`${typed} ${pasted}`);
  }

  return (
    <Autocomplete
      multiple
      freeSolo
      disableClearable
      fullWidth
      options={noOptions}
      value={value}
      inputValue={typed}
      onChange={(_event, words) => onChange(words)}
      onInputChange={(_event, text, reason) => reason === 'input' && setTyped(text)}
      onKeyDown={onKeyDown}
      renderInput={(params) => (
        <TextField
          {...params}
          label={label}
          placeholder={value.length === 0 ? placeholder : undefined}
          error={fault !== null}
          helperText={fault ?? helperText}
          onBlur={() => add(typed)}
          onPaste={onPaste}
          slotProps={{
            ...params.slotProps,
            inputLabel: { ...params.slotProps.inputLabel, shrink: true },
            input: { ...params.slotProps.input, endAdornment: end },
          }}
        />
      )}
    />
  );
}
