import { depositStateLabels, type DepositState } from '@tw/contract-bid-desk';
import { StatusChip, type Tone } from '@tw/ui';

const tones: Record<DepositState, Tone> = {
  overdue: 'bad',
  due: 'waiting',
  paid: 'plain',
  guaranteed: 'plain',
  returned: 'good',
};

export function DepositChip({ state }: { state: DepositState }) {
  return <StatusChip label={depositStateLabels[state]} tone={tones[state]} />;
}
