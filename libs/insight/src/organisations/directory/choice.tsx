import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useListFilters } from '@tw/ui';

interface Props {
  field: string;
  label: string;
  options: readonly string[];
  labelOf?: (option: string) => string;
}

/** One optional filter of the list, kept in the address. */
export function Choice({ field, label, options, labelOf = String }: Props) {
  const { value, onChange } = useListFilters(field).bind(field);
  return (
    <Autocomplete
      options={options}
      getOptionLabel={labelOf}
      value={value ?? null}
      onChange={(_, option) => onChange(option ?? undefined)}
      noOptionsText="没有可选项"
      renderInput={(input) => <TextField {...input} label={label} />}
      sx={{ flex: '1 1 7.5rem' }}
    />
  );
}
