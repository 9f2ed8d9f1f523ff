import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Check, Inline } from '@tw/ui';
import type { ReactNode } from 'react';

interface TickRow {
  key: string;
  title: ReactNode;
  detail?: ReactNode;
  /** Stands at the row's end, outside its label. */
  end?: ReactNode;
  disabled?: boolean;
}

interface Props {
  label: string;
  rows: TickRow[];
  value: string[];
  onChange: (keys: string[]) => void;
  /** Offers to tick or clear every row at once. */
  inBulk?: boolean;
}

export function TickList({ label, rows, value, onChange, inBulk }: Props) {
  const open = rows.filter(({ disabled }) => !disabled).map(({ key }) => key);
  const hasAll = open.every((key) => value.includes(key));
  if (rows.length === 0) return null;
  return (
    <div role="group" aria-label={label}>
      <Inline sx={{ justifyContent: 'space-between', mb: 0.5 }}>
        <Typography variant="h3">{label}</Typography>
        {inBulk && open.length > 1 && (
          <Button onClick={() => onChange(hasAll ? [] : open)}>{hasAll ? '全不选' : '全选'}</Button>
        )}
      </Inline>
      <Box sx={{ maxHeight: inBulk ? '15rem' : undefined, overflowY: 'auto' }}>
        {rows.map(({ key, title, detail, end, disabled }) => (
          <Inline
            key={key}
            sx={{ py: 0.5, flexWrap: 'nowrap', borderTop: 1, borderColor: 'divider' }}
          >
            <Check
              sx={{ flex: 1, m: 0, overflowWrap: 'anywhere' }}
              disabled={disabled}
              checked={value.includes(key)}
              onChange={(on) => onChange(on ? [...value, key] : value.filter((one) => one !== key))}
              label={
                <>
                  <Box component="span" sx={{ color: 'text.primary' }}>
                    {title}
                  </Box>
                  <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
                    {detail}
                  </Typography>
                </>
              }
            />
            {end}
          </Inline>
        ))}
      </Box>
    </div>
  );
}
