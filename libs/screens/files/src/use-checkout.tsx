import { toast, useAppDispatch, viewerChanged } from '@tw/api';
import { Slot } from '@tw/ui';
import { useState } from 'react';

/** A file has been asked for. With an order, it is made once that is paid. */
export type OnPlaced = (placed: { orderNo: string | null }) => void;

/** Takes payment for a file where some is due, and then says that the work has `started`. */
export function useCheckout(started: string) {
  const dispatch = useAppDispatch();
  const [unpaid, setUnpaid] = useState<string | null>(null);

  const onPlaced: OnPlaced = ({ orderNo }) => {
    setUnpaid(orderNo);
    if (!orderNo) toast.success(started);
  };

  function onPaid() {
    dispatch(viewerChanged());
    onPlaced({ orderNo: null });
  }

  const checkout = unpaid && (
    <Slot name="checkout" props={{ orderNo: unpaid, onPaid, onClose: () => setUnpaid(null) }} />
  );
  return { onPlaced, checkout };
}
