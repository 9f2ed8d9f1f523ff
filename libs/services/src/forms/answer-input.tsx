import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { selAreaArray } from '@tw/contract';
import type { FormField } from '@tw/contract-services';
import type { AnswersState } from './use-answers';

const { useQuery: useAreas } = endpoint(selAreaArray).query();

const typing: Partial<Record<FormField['type'], TextFieldProps>> = {
  text: { multiline: true, minRows: 4, sx: { gridColumn: '1 / -1' } },
  day: { type: 'date' },
  minute: { type: 'datetime-local' },
  phone: { type: 'tel' },
};

const keyboards: Partial<Record<FormField['type'], string>> = { count: 'numeric', yuan: 'decimal' };

function useOptions({ type, options }: FormField, province?: string) {
  const { data } = useAreas(undefined, { skip: type !== 'city', refetchOnMountOrArgChange: false });
  if (type !== 'city') return options;
  return data?.find(({ name }) => name === province)?.children.map(({ name }) => name) ?? [];
}

interface Props {
  field: FormField;
  form: AnswersState;
  disabled: boolean;
}

export function AnswerInput({ field, form, disabled }: Props) {
  const { name, label, type, optional, hint } = field;
  const options = useOptions(field, form.answers.province);
  const fault = form.faults[name];
  return (
    <TextField
      {...typing[type]}
      id={form.idOf(name)}
      label={label}
      required={!optional}
      disabled={disabled}
      select={options !== undefined}
      value={form.answers[name] ?? ''}
      onChange={({ target }) => form.set(name, target.value)}
      error={fault !== undefined}
      helperText={fault ?? hint}
      slotProps={{
        select: { native: true },
        inputLabel: { shrink: true },
        htmlInput: { inputMode: keyboards[type] },
      }}
    >
      {options &&
        ['', ...options].map((option) => (
          <option key={option} value={option}>
            {option || '请选择'}
          </option>
        ))}
    </TextField>
  );
}
