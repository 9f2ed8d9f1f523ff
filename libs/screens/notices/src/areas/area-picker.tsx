import ExpandMore from '@mui/icons-material/ExpandMore';
import PlaceOutlined from '@mui/icons-material/PlaceOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { describeRegions } from '@tw/vocabulary';
import { lazy, Suspense, useState } from 'react';

const AreaPopover = lazy(() => import('./area-popover'));

interface Props {
  /** As `NoticeQuery.regions`: empty for the whole country. */
  value: string[];
  onChange: (regions: string[]) => void;
  label?: string;
  /** False for a list that knows no counties. */
  withCounties?: boolean;
}

export function AreaPicker({ value, onChange, label = '地区', withCounties = true }: Props) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (!Array.isArray(value)) throw new Error('please pass the selected areas');
  const summary = describeRegions(value);
  return (
    <>
      <Button
        variant="outlined"
        color={value.length > 0 ? 'primary' : 'secondary'}
        startIcon={<PlaceOutlined />}
        endIcon={<ExpandMore />}
        aria-label={`${label}：${summary}`}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ maxWidth: '100%', fontWeight: 400 }}
      >
        <Box component="span" sx={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
          {summary}
        </Box>
      </Button>
      <Suspense>
        {anchor && (
          <AreaPopover
            anchor={anchor}
            withCounties={withCounties}
            value={value}
            onChange={onChange}
            onClose={() => setAnchor(null)}
          />
        )}
      </Suspense>
    </>
  );
}
