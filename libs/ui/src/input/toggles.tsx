import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup, { type ToggleButtonGroupProps } from '@mui/material/ToggleButtonGroup';
import type { ReactNode } from 'react';

interface Props<Value extends string> extends Pick<ToggleButtonGroupProps, 'fullWidth' | 'sx'> {
  /** Names the group for a screen reader. */
  label: string;
  /** Labels by value. */
  choices: Partial<Record<Value, ReactNode>>;
  value: Value | null;
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is pressed. */
export function Toggles<Value extends string>(props: Props<Value>) {
  const { label, choices, onChange, sx, ...group } = props;
  const look = {
    width: group.fullWidth ? '100%' : 'fit-content',
    bgcolor: 'background.paper',
    whiteSpace: 'nowrap',
  };
  return (
    <ToggleButtonGroup
      exclusive
      aria-label={label}
      onChange={(_event, chosen: Value | null) => chosen !== null && onChange(chosen)}
      sx={[look, ...[sx ?? {}].flat()]}
      {...group}
    >
      {Object.entries<ReactNode>(choices).map(([value, text]) => (
        <ToggleButton key={value} value={value}>
          {text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
