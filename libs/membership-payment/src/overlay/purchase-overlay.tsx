import { useAppDispatch } from '@tw/api';
import { lazy, Suspense, useEffect } from 'react';
import { useSelector } from 'react-redux';
import { useLocation } from 'react-router';
import { dialogClosed, paymentAwaited, purchaseSlice } from './purchase-slice';
import { rememberedOrderNo } from './stored-payment';

const UpgradeDialog = lazy(() => import('../levels/upgrade-dialog'));
const PeriodsDialog = lazy(() => import('../periods/periods-dialog'));
const AddProvinceDialog = lazy(() => import('../periods/add-province-dialog'));
const PaySuccessDialog = lazy(() => import('../results/pay-success-dialog'));
const AwaitedPayment = lazy(() => import('../results/awaited-payment'));

export default function PurchaseOverlay() {
  const dispatch = useAppDispatch();
  const { shown, awaited } = useSelector(purchaseSlice.selectSlice);
  const { pathname } = useLocation();
  const close = () => dispatch(dialogClosed());

  useEffect(() => {
    const orderNo = rememberedOrderNo();
    if (orderNo) dispatch(paymentAwaited({ orderNo, after: 'return' }));
  }, [dispatch, pathname]);

  return (
    <>
      <Suspense>
        {shown?.dialog === 'upgrade' && <UpgradeDialog wish={shown.wish} onClose={close} />}
        {shown?.dialog === 'periods' && <PeriodsDialog onClose={close} />}
        {shown?.dialog === 'province' && <AddProvinceDialog {...shown} onClose={close} />}
        {shown?.dialog === 'paid' && <PaySuccessDialog order={shown.order} onClose={close} />}
      </Suspense>
      <Suspense>{awaited && <AwaitedPayment key={awaited.orderNo} {...awaited} />}</Suspense>
    </>
  );
}
