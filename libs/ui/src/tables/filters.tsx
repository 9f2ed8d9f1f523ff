import Search from '@mui/icons-material/Search';
import IconButton from '@mui/material/IconButton';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { onEnter } from '../input/enter-key';
import { Picker } from '../input/picker';
import { Inline } from '../page/inline';

/** The row of filters at the top of a `flush` panel. */
export function FilterBar({ children }: { children: ReactNode }) {
  return <Inline sx={{ gap: 1.5, p: 2 }}>{children}</Inline>;
}

interface FilterProps {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

export function SearchFilter({ label, value = '', onChange }: FilterProps) {
  const [draft, setDraft] = useState({ over: value, text: value });
  const text = draft.over === value ? draft.text : value;
  const search = () => onChange(text.trim() || undefined);
  const button = (
    <IconButton aria-label="查找" edge="end" onClick={search}>
      <Search fontSize="small" />
    </IconButton>
  );
  return (
    <TextField
      label={label}
      value={text}
      onChange={({ target }) => setDraft({ over: value, text: target.value })}
      onKeyDown={onEnter(search)}
      onBlur={() => text.trim() !== value && search()}
      slotProps={{ input: { endAdornment: button }, htmlInput: { maxLength: 100 } }}
      sx={{ flex: '0 1 16rem' }}
    />
  );
}

interface ChoiceProps extends FilterProps {
  /** Labels by value. */
  choices: Record<string, string>;
}

export function ChoiceFilter({ label, value = '', choices, onChange }: ChoiceProps) {
  return (
    <Picker
      label={label}
      options={['', ...Object.keys(choices)]}
      labelOf={(choice) => choices[choice] ?? '全部'}
      value={Object.hasOwn(choices, value) ? value : ''}
      onChange={(choice) => onChange(choice || undefined)}
      sx={{ minWidth: '7rem' }}
    />
  );
}
