import { listBidDeposits, removeBidDeposit, saveBidDeposit } from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import type { Ledger } from './ledger';

export const depositRoutes = (ledger: Ledger) => [
  route(listBidDeposits, ({ viewer, input }) => ledger.list(viewer, input)),
  route(
    saveBidDeposit,
    ({ viewer, input }) => ledger.save(viewer, input),
    ({ viewer, input }) => ledger.find(viewer, input.id, input.round),
  ),
  route(removeBidDeposit, ({ viewer, input }) => ledger.remove(viewer, input.id, input.round)),
];
