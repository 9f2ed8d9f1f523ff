import { useAppDispatch } from '@tw/api';
import type { OrderView, PayType } from '@tw/contract';
import { useWindowEvent } from '@tw/ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { abandon } from '../orders/order-calls';
import { rememberedOrderNo } from '../overlay/stored-payment';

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
  /** The order that the buyer has come with. */
  first?: string;
  /** The order was paid in the moment between its last poll and the buyer's leaving. */
  onPaidUnseen: (order: OrderView) => void;
}

/**
 * Keeps one order open for the current choice, and never shows one that was made for another.
 * It gives that order up when the buyer leaves.
 */
export function usePlacedOrder({ goods, payType, place, first, onPaidUnseen }: Choice) {
  const dispatch = useAppDispatch();
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<Placing>();
  const latest = useRef(Promise.resolve(first));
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

  function leave() {
    setOutcome(undefined);
    void latest.current.then(async (orderNo) => {
      // A buyer who goes to the gateway's page has not given up.
      if (!orderNo || orderNo === rememberedOrderNo()) return;
      const { data: order } = await dispatch(abandon({ orderNo }, { track: false }));
      if (order?.paidAt) onPaidUnseen(order);
    });
  }
  const onUnmount = useEffectEvent(leave);
  useEffect(() => () => onUnmount(), []);
  useWindowEvent('pagehide', leave);

  const renew = () => setRound(round + 1);
  useWindowEvent('pageshow', (event) => (event as PageTransitionEvent).persisted && renew());

  const placing: Placing = outcome ?? { status: payType ? 'placing' : 'idle' };
  return {
    placing,
    placeNext,
    renew,
    /** The order is paid, so the next one is a new purchase and replaces nothing. */
    settle: () => void (latest.current = Promise.resolve(undefined)),
  };
}
