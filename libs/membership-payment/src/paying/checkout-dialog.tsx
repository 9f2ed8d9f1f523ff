import DialogContent from '@mui/material/DialogContent';
import { useAppDispatch, viewerChanged } from '@tw/api';
import { Particulars, QueryState, type SlotProps } from '@tw/ui';
import { useOrder, usePayOrder } from '../orders/order-calls';
import { TitledDialog } from '../overlay/titled-dialog';
import { PayPanel } from './pay-panel';
import { PayTips } from './pay-tips';

type Props = SlotProps['checkout'];

/** Takes payment for any order, in whichever mode the buyer now prefers. */
export default function CheckoutDialog({ orderNo, onPaid, onClose }: Props) {
  const dispatch = useAppDispatch();
  const query = useOrder({ orderNo });
  const [pay] = usePayOrder();

  function finish() {
    dispatch(viewerChanged());
    onPaid();
  }

  return (
    <TitledDialog title="订单支付" onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 2, pt: 0 }}>
        <QueryState query={query}>
          {({ title, description, amountFen, payType }) => (
            <>
              <Particulars of={{ 商品: title, 内容: description }} />
              <PayPanel
                goods={orderNo}
                amountFen={amountFen}
                preferred={payType}
                first={orderNo}
                place={(mode, replaces) =>
                  pay({ orderNo: replaces ?? orderNo, payType: mode }).unwrap()
                }
                onPaid={onPaid}
                onPaidAtOnce={finish}
                onLeave={onClose}
              />
              <PayTips />
            </>
          )}
        </QueryState>
      </DialogContent>
    </TitledDialog>
  );
}
