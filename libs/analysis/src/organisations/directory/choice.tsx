import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useAddressFields } from '../../use-address-fields';

interface Props {
  field: string;
  label: string;
  options: readonly string[];
  labelOf?: (option: string) => string;
}

/** One optional filter of the list, kept in the address. */
export function Choice({ field, label, options, labelOf = String }: Props) {
  const { params, change } = useAddressFields();
  return (
    <Autocomplete
      size="small"
      options={options}
      getOptionLabel={labelOf}
      value={params.get(field)}
      onChange={(_, option) => change({ [field]: option ?? '' })}
      noOptionsText="没有可选项"
      renderInput={(input) => <TextField {...input} label={label} />}
      sx={{ flex: '1 1 7.5rem' }}
    />
  );
}
