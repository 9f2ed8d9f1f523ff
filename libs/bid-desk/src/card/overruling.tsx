import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { Overruled } from '@tw/contract-bid-desk';
import { Aside, Inline } from '@tw/ui';

interface Props extends Overruled {
  /** Where the other value comes from: 公告 or 推算. */
  source: string;
  onChoose: (keepsOwn: boolean) => unknown;
}

/** What a member's entry stands in place of, and the choice between the two. */
export function Overruling({ said, disputed, source, onChoose }: Props) {
  const giveUp = (
    <Button size="small" onClick={() => onChoose(false)}>
      {said === null ? '清除' : `改用${source}的`}
    </Button>
  );
  if (!disputed)
    return (
      <Inline>
        <Aside>
          {source}：{said ?? '未读到'}
        </Aside>
        {giveUp}
      </Inline>
    );
  return (
    <Alert severity="warning" role="note" sx={{ my: 0.5 }}>
      {source}现为 {said}，与自填的不同。
      <Inline>
        {giveUp}
        <Button size="small" onClick={() => onChoose(true)}>
          保留自填的
        </Button>
      </Inline>
    </Alert>
  );
}
