import { useAppDispatch, viewerChanged } from '@tw/api';
import { ConfirmDialog, useBrand } from '@tw/ui';
import { useEffect, useEffectEvent } from 'react';
import { dialogOpened, waitEnded, type Awaited, type OrderResult } from '../overlay/purchase-slice';
import { forgetPayment } from '../overlay/stored-payment';
import { useOrderPolling } from '../paying/use-order-polling';
import { SuccessDialog } from './success-dialog';

const attemptsAfter = { return: 15, mock: 20 };

/** Asks about a payment in the background, and speaks once there is something to say. */
export default function AwaitedPayment({ orderNo, after }: Awaited) {
  const dispatch = useAppDispatch();
  const { phone } = useBrand();

  function end() {
    forgetPayment();
    dispatch(waitEnded());
  }

  function onPaid(order: OrderResult) {
    dispatch(viewerChanged());
    if (after === 'return') return;
    end();
    dispatch(dialogOpened({ dialog: 'paid', order }));
  }

  const { polling, checkAgain } = useOrderPolling(orderNo, {
    attempts: attemptsAfter[after],
    atOnce: after === 'return',
    onPaid,
  });

  const endQuietly = useEffectEvent(end);
  useEffect(() => {
    if (polling.status === 'closed') endQuietly();
  }, [polling.status]);

  if (polling.status === 'paid') {
    const title = polling.order.levelName ? '会员购买成功' : '购买成功';
    return <SuccessDialog title={title} order={polling.order} onAcknowledge={end} onClose={end} />;
  }

  return (
    <ConfirmDialog
      open={polling.status === 'gaveUp'}
      title="尚未收到支付结果"
      confirmLabel="再查一次"
      onConfirm={checkAgain}
      onCancel={end}
    >
      如果您已付款，请勿重复支付：到账后会自动开通，关闭页面也不受影响。如有疑问，请致电 {phone}{' '}
      并告知订单号 {orderNo}。
    </ConfirmDialog>
  );
}
