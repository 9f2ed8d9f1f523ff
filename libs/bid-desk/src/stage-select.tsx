import { toast } from '@tw/api';
import {
  bidStage,
  bidStageLabels,
  type BidCardSummary,
  type BidStage,
} from '@tw/contract-bid-desk';
import { Picker } from '@tw/ui';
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
    <Picker
      label={label}
      name={label ? undefined : `阶段：${card.title}`}
      options={bidStage.options}
      labelOf={(stage) => bidStageLabels[stage]}
      value={card.stage}
      onChange={move}
      sx={{ width: '6.6rem' }}
    />
  );
}
