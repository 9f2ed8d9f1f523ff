import { isFailure, useSend } from '@tw/api';
import { codes, getLevelOrderStatus } from '@tw/contract';
import { useEffect, useEffectEvent, useState } from 'react';
import type { OrderResult } from '../overlay/purchase-slice';

const pollMs = 3000;

type Polling = { status: 'waiting' | 'closed' | 'gaveUp' } | { status: 'paid'; order: OrderResult };

interface Options {
  attempts?: number;
  /** Asks before the first wait, for an order that may well be paid already. */
  atOnce?: boolean;
  onPaid?: (order: OrderResult) => void;
}

const waiting: Polling = { status: 'waiting' };

function readStatus(order: OrderResult): Polling {
  if (order.orderStatus === 'TRADE_SUCCESS') return { status: 'paid', order };
  const isOpen = order.orderStatus === 'WAIT_BUYER_PAY' || order.orderStatus === 'DELIVERING';
  return isOpen ? waiting : { status: 'closed' };
}

/** A lost reply is only a reason to ask again. An unknown order belongs to an earlier user. */
const readFailure = (error: unknown): Polling =>
  isFailure(error) && error.code === codes.notFound ? { status: 'closed' } : waiting;

export function useOrderPolling(
  orderNo: string,
  { attempts = Infinity, atOnce = false, onPaid }: Options,
) {
  const send = useSend();
  const [polling, setPolling] = useState<Polling>(waiting);
  const [round, setRound] = useState(0);
  const announce = useEffectEvent((order: OrderResult) => onPaid?.(order));

  useEffect(() => {
    let isCurrent = true;
    async function ask(attempt: number) {
      const reply = send(getLevelOrderStatus, { orderNo }, { quiet: true });
      const next = await reply.then(readStatus, readFailure);
      if (!isCurrent) return;
      if (next.status === 'paid') announce(next.order);
      if (next.status !== 'waiting') setPolling(next);
      else if (attempt >= attempts) setPolling({ status: 'gaveUp' });
      else timer = setTimeout(() => void ask(attempt + 1), pollMs);
    }
    let timer = setTimeout(() => void ask(1), atOnce || round > 0 ? 0 : pollMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [send, orderNo, attempts, atOnce, round]);

  function checkAgain() {
    setPolling(waiting);
    setRound(round + 1);
  }

  return { polling, checkAgain };
}
