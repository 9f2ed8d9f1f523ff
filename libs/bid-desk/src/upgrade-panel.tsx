import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { Panel } from '@tw/ui';
import type { Right } from '@tw/vocabulary';

interface Props {
  title: string;
  lacking: Right;
  children: string;
}

/** Stands on a notice's page in place of a panel that the level lacks, and says what it would show. */
export function UpgradePanel({ title, lacking, children }: Props) {
  const dispatch = useAppDispatch();
  const upgrade = () => dispatch(upgradeNeeded({ lacking, level: null }));
  return (
    <Panel title={title} actions={<Button onClick={upgrade}>升级会员</Button>}>
      <Box sx={{ color: 'text.secondary' }}>{children}</Box>
    </Panel>
  );
}
