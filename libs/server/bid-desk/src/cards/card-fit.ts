import { judge, type Holdings } from '@tw/matching';
import { closeOfLots, type BidLot } from '@tw/vocabulary';

/** The verdict on some of a card's lots, as their notice's row gives it. */
export const fitOf = (lots: BidLot[], holdings: Holdings, now: number) =>
  judge(
    lots.map(({ requirements }) => requirements),
    holdings,
    closeOfLots(lots) ?? now,
  );
