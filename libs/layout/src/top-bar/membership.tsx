import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { useTracking } from '@tw/tracking';
import { formatDay, LevelBadge, useViewer } from '@tw/ui';

export function Membership() {
  const { name, rank, endTime } = useViewer().level;
  const dispatch = useAppDispatch();
  const track = useTracking();
  const offer = endTime === null ? '开通会员' : '续费/升级';

  function upgrade() {
    track.click(offer, '顶栏');
    dispatch(upgradeNeeded());
  }

  return (
    <Box sx={{ display: 'flex', flex: 'none', alignItems: 'center', gap: 1, mr: { sm: 0.5 } }}>
      <Box sx={{ display: { xs: 'none', sm: 'flex' } }}>
        <LevelBadge name={name} rank={rank} />
      </Box>
      {endTime !== null && (
        <Typography
          variant="caption"
          sx={{ display: { xs: 'none', md: 'block' }, color: 'text.secondary' }}
        >
          {formatDay(endTime)} 到期
        </Typography>
      )}
      <Button
        variant="outlined"
        onClick={upgrade}
        sx={{ minHeight: '1.4rem', py: 0, fontSize: '0.65rem' }}
      >
        {offer}
      </Button>
    </Box>
  );
}
