import { Inline } from '@tw/ui';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { formatCount } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { toggled, type Choice } from './choices';

interface RowProps {
  label: string;
  /** Aligns rows whose labels differ in length. */
  labelWidth?: string;
  children: ReactNode;
}

export function FilterRow({ label, labelWidth, children }: RowProps) {
  return (
    <Box role="group" aria-label={label} sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5 }}>
      <Box sx={{ flex: 'none', width: labelWidth, color: 'text.secondary' }}>{label}</Box>
      <Inline sx={{ gap: 0.5, minWidth: 0 }}>{children}</Inline>
    </Box>
  );
}

const toggleStyle = {
  gap: 0.5,
  px: 1,
  py: 0.25,
  borderRadius: 1,
  typography: 'body2',
  alignItems: 'baseline',
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-pressed=true]': { bgcolor: 'action.selected', color: 'primary.main' },
};

interface ToggleProps {
  pressed: boolean;
  onClick: () => void;
  children: ReactNode;
}

export const ChoiceToggle = ({ pressed, ...rest }: ToggleProps) => (
  <ButtonBase aria-pressed={pressed} sx={toggleStyle} {...rest} />
);

interface Props<Value extends string> {
  choices: Choice<Value>[];
  value: Value[];
  onChange: (value: Value[]) => void;
}

/** Choices laid out in the open, each one click away. */
export function ChoiceToggles<Value extends string>({ choices, value, onChange }: Props<Value>) {
  return (
    <>
      <ChoiceToggle pressed={value.length === 0} onClick={() => onChange([])}>
        不限
      </ChoiceToggle>
      {choices.map((choice) => (
        <ChoiceToggle
          key={choice.value}
          pressed={value.includes(choice.value)}
          onClick={() => onChange(toggled(value, choice.value))}
        >
          {choice.label}
          {choice.count !== undefined && (
            <Box component="span" sx={{ typography: 'caption', color: 'text.secondary' }}>
              {formatCount(choice.count)}
            </Box>
          )}
        </ChoiceToggle>
      ))}
    </>
  );
}
