import { requestStatusLabels } from '@tw/contract';
import {
  tenderStatusLabels,
  type RequestStatus,
  type TenderStatus,
  type TenderSummary,
} from '@tw/contract-services';
import { StatusChip, type Tone } from '@tw/ui';

const tones: Partial<Record<RequestStatus | TenderStatus, Tone>> = {
  submitted: 'waiting',
  accepted: 'waiting',
  delivered: 'good',
  published: 'good',
  declined: 'bad',
  rejected: 'bad',
  removed: 'bad',
};

export const RequestChip = ({ status }: { status: RequestStatus }) => (
  <StatusChip label={requestStatusLabels[status]} tone={tones[status]} />
);

export const TenderChip = ({ tender: { status, amending } }: { tender: TenderSummary }) => (
  <StatusChip label={(amending ? '变更' : '') + tenderStatusLabels[status]} tone={tones[status]} />
);
