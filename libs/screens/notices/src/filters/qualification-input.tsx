import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { listQualificationTree } from '@tw/contract';
import { isComposing } from '@tw/ui';
import type { FilterProps } from './filter-props';

const { useQuery: useQualifications } = endpoint(listQualificationTree).query();

export function QualificationInput({ query, onChange }: FilterProps) {
  const { data: families = [], isLoading } = useQualifications();
  const familyOf = new Map(
    families.flatMap(({ name, children }) => children.map((child) => [child.name, name])),
  );
  return (
    <Autocomplete
      multiple
      fullWidth
      loading={isLoading}
      options={[...new Set([...familyOf.keys(), ...query.qualifications])]}
      groupBy={(name) => familyOf.get(name) ?? '其他'}
      value={query.qualifications}
      onChange={(_event, qualifications) => onChange({ ...query, qualifications })}
      onKeyDown={(event) => (event.defaultMuiPrevented = isComposing(event))}
      renderInput={(params) => (
        <TextField
          {...params}
          label="资质要求"
          placeholder={query.qualifications.length === 0 ? '要求其中任一资质' : undefined}
          slotProps={{
            ...params.slotProps,
            inputLabel: { ...params.slotProps.inputLabel, shrink: true },
          }}
        />
      )}
    />
  );
}
