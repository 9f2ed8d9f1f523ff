import Button from '@mui/material/Button';
import { Inline } from '@tw/ui';
import { KeyCap } from '../key-cap';
import type { Board } from '../use-board';

/** For the ticked rows, or else the current one. */
export function DecisionButtons({ board }: { board: Board }) {
  const { ticked } = board.cursor;
  return (
    <Inline>
      {ticked.length > 0 && <strong>已选 {ticked.length} 个</strong>}
      {board.commands.map(({ key, label, run }, at) => (
        <Button
          key={key}
          variant={at === 0 ? 'contained' : 'outlined'}
          aria-label={label}
          aria-keyshortcuts={key}
          onClick={run}
        >
          {label}
          <KeyCap>{key.toUpperCase()}</KeyCap>
        </Button>
      ))}
    </Inline>
  );
}
