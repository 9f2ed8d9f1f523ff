import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { toast } from '@tw/api';
import {
  bidStage,
  bidStageLabels,
  type BidCardSummary,
  type BidStage,
} from '@tw/contract-bid-desk';
import { useChangeCard } from './desk-calls';

/** Without a `label`, it is named after its card, for a row of a table. */
export function StageSelect({ card, label }: { card: BidCardSummary; label?: string }) {
  const [change] = useChangeCard();

  async function move(stage: BidStage) {
    const { data } = await change({ id: card.id, stage, seen: { stage: card.stage } });
    // After a clash, the member may have let the other stage stand.
    if (data?.stage === stage) toast.success(`已移到“${bidStageLabels[stage]}”`);
  }

  return (
    <TextField
      select
      label={label}
      value={card.stage}
      onChange={({ target }) => void move(bidStage.parse(target.value))}
      slotProps={{ htmlInput: label ? {} : { 'aria-label': `阶段：${card.title}` } }}
      sx={{ width: '6.6rem' }}
    >
      {bidStage.options.map((stage) => (
        <MenuItem key={stage} value={stage}>
          {bidStageLabels[stage]}
        </MenuItem>
      ))}
    </TextField>
  );
}
