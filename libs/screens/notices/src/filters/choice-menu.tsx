import Check from '@mui/icons-material/Check';
import Box from '@mui/material/Box';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { formatCount } from '@tw/vocabulary';
import { useState } from 'react';
import { toggled, type Choice } from './choices';
import { FilterButton } from './filter-button';

interface Props<Value extends string> {
  label: string;
  choices: Choice<Value>[];
  value: Value[];
  onChange: (value: Value[]) => void;
  /** One choice replaces another, and closes the menu. */
  single?: boolean;
}

export function ChoiceMenu<Value extends string>({
  label,
  choices,
  value,
  onChange,
  single,
}: Props<Value>) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const chosen = choices.filter((choice) => value.includes(choice.value));

  function choose(next: Value[]) {
    if (single || next.length === 0) setAnchor(null);
    onChange(single ? next.slice(-1) : next);
  }

  const item = (key: string, text: string, checked: boolean, next: Value[], count?: number) => (
    <MenuItem
      key={key}
      role={single ? 'menuitemradio' : 'menuitemcheckbox'}
      aria-checked={checked}
      onClick={() => choose(next)}
      sx={{ gap: 1, minWidth: '9rem', color: checked ? 'primary.main' : undefined }}
    >
      <Check sx={{ fontSize: '0.8rem', visibility: checked ? 'visible' : 'hidden' }} />
      {text}
      {count !== undefined && (
        <Box
          component="span"
          sx={{ ml: 'auto', pl: 2, typography: 'caption', color: 'text.secondary' }}
        >
          {formatCount(count)}
        </Box>
      )}
    </MenuItem>
  );

  return (
    <>
      <FilterButton
        label={label}
        summary={chosen.map((choice) => choice.label).join('、') || null}
        opens="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        slotProps={{ list: { 'aria-label': label }, paper: { sx: { maxHeight: '22rem' } } }}
      >
        {item('', '不限', value.length === 0, [])}
        {choices.map((choice) =>
          item(
            choice.value,
            choice.label,
            value.includes(choice.value),
            toggled(value, choice.value),
            choice.count,
          ),
        )}
      </Menu>
    </>
  );
}
