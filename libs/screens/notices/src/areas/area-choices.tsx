import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { OutputOf, selAreaArray } from '@tw/contract';
import { shortProvince } from '@tw/vocabulary';
import { useState } from 'react';
import { outside, regionsIn, toggleArea } from './regions';

function Choice({
  label,
  chosen,
  onClick,
}: {
  label: string;
  chosen: boolean;
  onClick: () => void;
}) {
  return (
    <ButtonBase
      aria-pressed={chosen}
      onClick={onClick}
      sx={{
        minWidth: '3.4rem',
        px: 1,
        py: 0.5,
        borderRadius: 1,
        font: 'inherit',
        '&:hover': { bgcolor: 'action.hover' },
        '&[aria-pressed=true]': {
          bgcolor: 'action.selected',
          color: 'primary.main',
          fontWeight: 600,
        },
      }}
    >
      {label}
    </ButtonBase>
  );
}

const row = { display: 'flex', flexWrap: 'wrap', gap: 0.5 };

interface Choosing {
  value: string[];
  onChange: (regions: string[]) => void;
}

interface PartsProps extends Choosing {
  area: string;
  /** What stands for all of it. */
  whole?: string;
  parts: string[];
  onPick: (part: string) => void;
}

/** The cities of a province, or the counties of a city. */
function Parts({ area, whole = area, parts, value, onChange, onPick }: PartsProps) {
  const name = area.split('/').at(-1);
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ ...row, mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography variant="caption" sx={{ width: '100%', px: 1, color: 'text.secondary' }}>
        {name}
      </Typography>
      <Choice
        label={area.includes('/') ? '全部区县' : '不限'}
        chosen={value.includes(whole)}
        onClick={() => onChange(toggleArea(value, whole))}
      />
      {parts.map((part) => (
        <Choice
          key={part}
          label={part}
          chosen={regionsIn(value, `${area}/${part}`).length > 0}
          onClick={() => onPick(`${area}/${part}`)}
        />
      ))}
    </Box>
  );
}

interface Props extends Choosing {
  provinces: OutputOf<typeof selAreaArray>;
  withCounties: boolean;
}

export function AreaChoices({ provinces, withCounties, value, onChange }: Props) {
  const [opened, setOpened] = useState(value.at(-1) ?? '');
  const [provinceName, cityName] = opened.split('/');
  const province = provinces.find(({ name }) => name === provinceName);
  // A municipality is its own one city, so its counties stand directly under it.
  const [only] = province?.children.length === 1 ? province.children : [];
  const city = only ?? province?.children.find(({ name }) => name === cityName);
  const choosing = { value, onChange };
  const toggle = (area: string) => onChange(toggleArea(value, area));

  /** A chosen area first shows its parts, and is cleared by a second click. */
  function pick(area: string) {
    const isOpen = regionsIn([opened], area).length > 0 || (!withCounties && area.includes('/'));
    if (regionsIn(value, area).length === 0) toggle(area);
    else if (isOpen) onChange(outside(value, area));
    setOpened(area);
  }

  return (
    <>
      <Box
        role="group"
        aria-label="省份"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(3.4rem, 1fr))',
          gap: 0.5,
        }}
      >
        <Choice label="全国" chosen={value.length === 0} onClick={() => onChange([])} />
        {provinces.map(({ name }) => (
          <Choice
            key={name}
            label={shortProvince(name)}
            chosen={regionsIn(value, name).length > 0}
            onClick={() => pick(name)}
          />
        ))}
      </Box>
      {province && province.children.length > 1 && (
        <Parts
          {...choosing}
          area={province.name}
          parts={province.children.map(({ name }) => name)}
          onPick={pick}
        />
      )}
      {withCounties && province && city && city.counties.length > 0 && (
        <Parts
          {...choosing}
          area={`${province.name}/${city.name}`}
          whole={only && province.name}
          parts={city.counties}
          onPick={toggle}
        />
      )}
    </>
  );
}
