import Checkbox from '@mui/material/Checkbox';
import FormControlLabel, { type FormControlLabelProps } from '@mui/material/FormControlLabel';

interface Props extends Omit<FormControlLabelProps, 'control' | 'onChange'> {
  onChange: (checked: boolean) => unknown;
}

/** A box to tick, with its label. */
export const Check = ({ onChange, ...props }: Props) => (
  <FormControlLabel control={<Checkbox onChange={(_, on) => onChange(on)} />} {...props} />
);
