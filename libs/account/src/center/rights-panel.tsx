import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { Inline, LimitFigures, Panel, useViewer } from '@tw/ui';
import { rightLabels } from '@tw/vocabulary';

export function RightsPanel() {
  const { rights, provinces } = useViewer();
  return (
    <Panel title="我的权益">
      <LimitFigures rights={rights} />
      {provinces && <Box sx={{ mt: 2 }}>会员地区：{provinces.join('、')}</Box>}
      {rights.granted.length > 0 && (
        <Inline sx={{ mt: 2 }}>
          {rights.granted.map((right) => (
            <Chip key={right} label={rightLabels[right]} />
          ))}
        </Inline>
      )}
    </Panel>
  );
}
