import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { describeLimits, rightLabels } from '@tw/contract';
import { Panel, useViewer } from '@tw/ui';

export function RightsPanel() {
  const { rights, provinces } = useViewer();
  return (
    <Panel title="我的权益">
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(3, 1fr)' },
          gap: 2,
          m: 0,
        }}
      >
        {describeLimits(rights).map(({ label, value }) => (
          <div key={label}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0, fontSize: '0.9rem', fontWeight: 600 }}>
              {value}
            </Box>
          </div>
        ))}
      </Box>
      {provinces && <Box sx={{ mt: 2 }}>会员地区：{provinces.join('、')}</Box>}
      {rights.granted.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
          {rights.granted.map((right) => (
            <Chip key={right} label={rightLabels[right]} />
          ))}
        </Box>
      )}
    </Panel>
  );
}
