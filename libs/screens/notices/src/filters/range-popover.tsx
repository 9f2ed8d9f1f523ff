import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import Popover from '@mui/material/Popover';
import TextField from '@mui/material/TextField';
import { datesAreReal } from '@tw/ui';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { FilterButton } from './filter-button';

/** The two ends as they stand in the fields. Empty is no bound. */
export type Ends = [from: string, to: string];

interface Props {
  label: string;
  summary: string | null;
  type: 'date' | 'text';
  endLabels: Ends;
  ends: Ends;
  presets: { label: string; ends: Ends }[];
  faultOf: (ends: Ends) => string | null;
  onChange: (ends: Ends) => void;
  children?: ReactNode;
}

function RangeForm({ type, endLabels, ends, presets, faultOf, onChange, children }: Props) {
  const [draft, setDraft] = useState(ends);
  const [fault, setFault] = useState<string | null>(null);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // React carries the event through the portal, to any form that the filter stands in.
    event.stopPropagation();
    if (!datesAreReal(event.currentTarget)) return;
    setFault(faultOf(draft));
    if (!faultOf(draft)) onChange(draft);
  }

  return (
    <Box
      component="form"
      noValidate
      onSubmit={submit}
      sx={{ display: 'grid', gap: 2, p: 2, width: '17.5rem', maxWidth: '100%' }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
        {[{ label: '不限', ends: ['', ''] satisfies Ends }, ...presets].map((preset) => (
          <Button
            key={preset.label}
            variant="outlined"
            color={String(preset.ends) === String(ends) ? 'primary' : 'secondary'}
            aria-pressed={String(preset.ends) === String(ends)}
            onClick={() => onChange(preset.ends)}
            sx={{ fontWeight: 400 }}
          >
            {preset.label}
          </Button>
        ))}
      </Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', columnGap: 1 }}>
        {endLabels.map((endLabel, side) => (
          <TextField
            key={endLabel}
            type={type}
            label={endLabel}
            value={draft[side]}
            error={fault !== null}
            onChange={({ target }) =>
              setDraft(side === 0 ? [target.value, draft[1]] : [draft[0], target.value])
            }
            slotProps={{ inputLabel: { shrink: true }, htmlInput: { inputMode: 'decimal' } }}
          />
        ))}
        {fault && (
          <FormHelperText error role="alert" sx={{ gridColumn: '1 / -1' }}>
            {fault}
          </FormHelperText>
        )}
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center' }}>
        {children}
        <Button type="submit" variant="contained" sx={{ ml: 'auto' }}>
          确定
        </Button>
      </Box>
    </Box>
  );
}

/** A filter with two ends: a preset in one click, or any bounds typed in. */
export function RangePopover(props: Props) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  function apply(ends: Ends) {
    setAnchor(null);
    props.onChange(ends);
  }

  return (
    <>
      <FilterButton
        label={props.label}
        summary={props.summary}
        opens="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
        slotProps={{ paper: { role: 'dialog', 'aria-label': props.label } }}
      >
        <RangeForm {...props} onChange={apply} />
      </Popover>
    </>
  );
}
