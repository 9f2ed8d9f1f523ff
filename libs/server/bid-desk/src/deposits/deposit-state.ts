import type { BidDate, BidDeposit, DepositRecord, DepositState } from '@tw/contract-bid-desk';
import { isOpen, type Card } from '../cards/card';
import type { WorkingDays } from '../holidays/working-days';
import { returnDateOf } from './return-date';

function stateOf(
  card: Card,
  { form, round, returnedOn }: DepositRecord,
  returnBy: BidDate | null,
  now: number,
): DepositState {
  if (returnedOn !== null) return 'returned';
  if (form === 'guarantee') return 'guaranteed';
  if (returnBy && returnBy.at < now) return 'overdue';
  return round < card.proceedings.round || card.proceedings.decided || !isOpen(card)
    ? 'due'
    : 'paid';
}

export const depositsOf = (card: Card, days: WorkingDays, now: number): BidDeposit[] =>
  card.deposits.map((deposit) => {
    const returnBy = deposit.form === 'cash' ? returnDateOf(card, deposit, days) : null;
    return { ...deposit, returnBy, state: stateOf(card, deposit, returnBy, now) };
  });
