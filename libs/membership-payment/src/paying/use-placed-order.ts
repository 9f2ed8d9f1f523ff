import type { OrderView, PayType } from '@tw/contract';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

/** Opens an order in a pay mode, in place of the one before. */
export type PlaceOrder = (payType: PayType, replaces: string | undefined) => Promise<OrderView>;

export type Placing =
  | { status: 'idle' | 'placing' }
  | { status: 'placed'; order: OrderView }
  | { status: 'failed'; error: unknown };

const goodsDelayMs = 250;
const payModeDelayMs = 300;

interface Choice {
  /** Names what is being bought; a change of it needs a new order. */
  goods: string;
  /** Undefined while no order is wanted. */
  payType: PayType | undefined;
  place: PlaceOrder;
}

/** Keeps one order open for the current choice, and never shows one that was made for another. */
export function usePlacedOrder({ goods, payType, place }: Choice) {
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<Placing>();
  const latest = useRef<Promise<string | undefined>>(Promise.resolve(undefined));
  const lastGoods = useRef(goods);

  // Dropped while rendering, so that no frame shows the old code beside the new price.
  const choice = `${goods} ${payType} ${round}`;
  const [shownChoice, setShownChoice] = useState(choice);
  if (shownChoice !== choice) {
    setShownChoice(choice);
    setOutcome(undefined);
  }

  /** Requests go one after another, so that each can name the order that it replaces. */
  function placeNext(mode: PayType) {
    const before = latest.current;
    const placed = before.then((replaces) => place(mode, replaces));
    latest.current = placed
      .then(({ orderNo, paidAt }) => (paidAt ? undefined : orderNo))
      .catch(() => before);
    return placed;
  }
  const placeChosen = useEffectEvent(placeNext);

  useEffect(() => {
    const delayMs = lastGoods.current === goods ? payModeDelayMs : goodsDelayMs;
    lastGoods.current = goods;
    if (!payType) return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      placeChosen(payType).then(
        (order) => isCurrent && setOutcome({ status: 'placed', order }),
        (error: unknown) => isCurrent && setOutcome({ status: 'failed', error }),
      );
    }, delayMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [goods, payType, round]);

  const placing: Placing = outcome ?? { status: payType ? 'placing' : 'idle' };
  return {
    placing,
    placeNext,
    renew: () => setRound(round + 1),
    /** The order is paid, so the next one is a new purchase and replaces nothing. */
    settle: () => void (latest.current = Promise.resolve(undefined)),
  };
}
