import LockOutlined from '@mui/icons-material/LockOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import type { SearchResults } from '@tw/contract';
import { formatCount } from '@tw/vocabulary';

/** Says how many results the level hides, and leads to one that shows more. */
export function HiddenResults({ results: { hidden, upgrade } }: { results: SearchResults }) {
  const dispatch = useAppDispatch();
  if (hidden === 0) return null;
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        px: 2,
        py: 0.25,
        bgcolor: '#FFF8EB',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <LockOutlined color="warning" sx={{ fontSize: '0.8rem' }} />
      <span>另有 {formatCount(hidden)} 条较早的结果超出当前会员的查看范围</span>
      <Button onClick={() => dispatch(upgradeNeeded(upgrade ?? undefined))} sx={{ flex: 'none' }}>
        升级查看
      </Button>
    </Box>
  );
}
