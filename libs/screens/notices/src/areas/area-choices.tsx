import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { OutputOf, selAreaArray } from '@tw/contract';
import { shortProvince } from '@tw/vocabulary';
import { useState } from 'react';
import { regionsIn, toggleCity, toggleProvince } from './regions';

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

interface Props {
  provinces: OutputOf<typeof selAreaArray>;
  value: string[];
  onChange: (regions: string[]) => void;
}

export function AreaChoices({ provinces, value, onChange }: Props) {
  const [openName, setOpenName] = useState(value.at(-1)?.split('/')[0]);
  const open = provinces.find(({ name }) => name === openName);

  /** A chosen province first shows its cities, and is cleared by a second click. */
  function pick(province: string) {
    const chosen = regionsIn(value, province);
    if (chosen.length === 0) onChange(toggleProvince(value, province));
    else if (province === openName) onChange(value.filter((region) => !chosen.includes(region)));
    setOpenName(province);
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
      {open && open.children.length > 1 && (
        <Box
          role="group"
          aria-label={open.name}
          sx={{ ...row, mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}
        >
          <Typography variant="caption" sx={{ width: '100%', px: 1, color: 'text.secondary' }}>
            {open.name}
          </Typography>
          <Choice
            label="不限"
            chosen={value.includes(open.name)}
            onClick={() => onChange(toggleProvince(value, open.name))}
          />
          {open.children.map(({ name }) => (
            <Choice
              key={name}
              label={name}
              chosen={value.includes(`${open.name}/${name}`)}
              onClick={() => onChange(toggleCity(value, open.name, name))}
            />
          ))}
        </Box>
      )}
    </>
  );
}
