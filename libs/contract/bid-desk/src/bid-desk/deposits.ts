import { call, edit } from '@tw/contract';
import { fen, id, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { bidCardSummary, bidDeposit, depositRecord } from './card';

const desk = { access: 'member', right: 'bidDesk' } as const;
const ofRound = '/workbench/api/bid-desk/cards/{id}/deposits/{round}';

const ledgerRow = bidDeposit.extend({
  card: bidCardSummary.pick({ id: true, title: true, lot: true, buyer: true, stage: true }),
});
export type DepositLedgerRow = z.output<typeof ledgerRow>;

export const listBidDeposits = call({
  ...desk,
  method: 'GET',
  path: '/workbench/api/bid-desk/deposits',
  summary: "The company's deposits, the most pressing first, with the total in each state",
  input: z.object(paging),
  output: page(ledgerRow).extend({
    /** Cash that is paid, due or overdue. */
    tiedUpFen: fen,
    totals: z.record(bidDeposit.shape.state, z.object({ count: z.number().int(), fen })),
  }),
});

export const saveBidDeposit = edit({
  ...desk,
  method: 'PUT',
  path: ofRound,
  summary: "Records or corrects a round's deposit, or its return",
  input: depositRecord.extend({ id }),
});

export const removeBidDeposit = call({
  ...desk,
  method: 'DELETE',
  path: ofRound,
  summary: "Deletes the record of a round's deposit",
  input: z.object({ id, round: depositRecord.shape.round }),
});
