import { accountStatusLabels } from '@tw/contract';
import type { MemberRow } from '@tw/contract-office';
import { StatusChip } from '@tw/ui';

const tones = { active: 'good', frozen: 'waiting', disabled: 'bad', closed: 'plain' } as const;

export function AccountStatus({ status }: Pick<MemberRow, 'status'>) {
  return <StatusChip label={accountStatusLabels[status]} tone={tones[status]} />;
}
