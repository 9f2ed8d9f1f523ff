import { judgeCall, type Bidder } from '@tw/matching';
import { readGates } from '@tw/notice-reader';
import { closeOfLots } from '@tw/vocabulary';
import type { Proceedings } from './proceedings';

/** The verdict on a card's lots, as their notice's row gives it. */
export const fitOf = (
  { lots, title, province = null, city = null }: Proceedings,
  bidder: Bidder,
  now: number,
) =>
  judgeCall(
    lots.map(({ requirements }) => requirements),
    (lot) => readGates(lot, { title, province, city }),
    bidder,
    closeOfLots(lots) ?? now,
  );
