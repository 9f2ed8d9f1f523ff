import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { formatDay, useViewer } from '@tw/ui';
import { useState, type ReactNode } from 'react';
import { provinceWords } from './level-words';

/** Takes an offer away once the level has been paid for elsewhere, so that no code invites a second payment. */
export function UntilLevelChanges({ children }: { children: ReactNode }) {
  const { level, provinces } = useViewer();
  const [offeredTo, setOfferedTo] = useState(level);
  if (
    level.endTime === null ||
    (level.rank === offeredTo.rank && level.endTime === offeredTo.endTime)
  )
    return children;

  return (
    <Alert
      severity="success"
      action={<Button onClick={() => setOfferedTo(level)}>继续购买</Button>}
    >
      您现在是{level.name}（{provinceWords(provinces)}），{formatDay(level.endTime)} 到期。
    </Alert>
  );
}
