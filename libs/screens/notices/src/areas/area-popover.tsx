import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { selAreaArray } from '@tw/contract';
import { PopoverDialog, QueryState } from '@tw/ui';
import { describeRegions } from '@tw/vocabulary';
import { useState } from 'react';
import { AreaChoices } from './area-choices';

const { useQuery: useAreas } = endpoint(selAreaArray).query();

interface Props {
  anchor: HTMLElement;
  withCounties: boolean;
  value: string[];
  onChange: (regions: string[]) => void;
  onClose: () => void;
}

/** The choice takes effect on 确定, so that picking five provinces is one search. */
export default function AreaPopover({ anchor, withCounties, value, onChange, onClose }: Props) {
  const areas = useAreas(undefined, { refetchOnMountOrArgChange: false });
  const [draft, setDraft] = useState(value);

  function confirm() {
    onChange(draft);
    onClose();
  }

  return (
    <PopoverDialog
      label="选择地区"
      edge="left"
      sx={{ width: '28rem', display: 'flex', flexDirection: 'column' }}
      anchor={anchor}
      onClose={onClose}
    >
      <Box sx={{ p: 1.5, height: 'min(26rem, 60vh)', overflowY: 'auto' }}>
        <QueryState query={areas} empty={{ title: '地区数据为空' }}>
          {(provinces) => (
            <AreaChoices
              provinces={provinces}
              withCounties={withCounties}
              value={draft}
              onChange={setDraft}
            />
          )}
        </QueryState>
      </Box>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1,
          p: 1.5,
          borderTop: 1,
          borderColor: 'divider',
        }}
      >
        <Typography noWrap sx={{ flex: 1, color: 'text.secondary' }}>
          已选：{describeRegions(draft)}
        </Typography>
        <Button color="secondary" onClick={onClose}>
          取消
        </Button>
        <Button variant="contained" onClick={confirm}>
          确定
        </Button>
      </Box>
    </PopoverDialog>
  );
}
