import CheckCircle from '@mui/icons-material/CheckCircle';
import OpenInBrowser from '@mui/icons-material/OpenInBrowser';
import TimerOff from '@mui/icons-material/TimerOffOutlined';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { useAppDispatch, viewerChanged } from '@tw/api';
import type { OrderView } from '@tw/contract';
import { Aside, formatMinute } from '@tw/ui';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect } from 'react';
import type { OrderResult } from '../overlay/purchase-slice';
import { rememberPayment } from '../overlay/stored-payment';
import { PayTile, qrSize } from './pay-tile';
import { useOrderPolling } from './use-order-polling';
import { useIsPhone } from './use-pay-modes';

interface Props {
  order: OrderView;
  onPaid: (order: OrderResult) => void;
  onRenew: () => void;
}

/** The price and the code both come from one order, so they cannot disagree. */
export function OpenOrder({ order, onPaid, onRenew }: Props) {
  const { orderNo, amountFen, payType, url } = order;
  const { polling } = useOrderPolling(orderNo, { atOnce: url === null, onPaid });
  const isPhone = useIsPhone();
  const dispatch = useAppDispatch();

  // The server closes a code once the same thing has been paid for elsewhere.
  useEffect(() => {
    if (polling.status === 'closed') dispatch(viewerChanged());
  }, [dispatch, polling.status]);

  if (polling.status === 'closed')
    return (
      <PayTile amountFen={amountFen} picture={<TimerOff fontSize="large" />}>
        订单已失效
        <Button variant="outlined" onClick={onRenew}>
          重新下单
        </Button>
      </PayTile>
    );

  if (polling.status === 'paid')
    return (
      <PayTile amountFen={amountFen} picture={<CheckCircle fontSize="large" color="success" />}>
        已支付
      </PayTile>
    );

  if (url === null)
    return (
      <PayTile amountFen={amountFen} picture={<CircularProgress size={28} aria-label="正在确认" />}>
        正在确认支付结果…
      </PayTile>
    );

  const particulars = (
    <Aside>
      订单号 {orderNo}
      <br />
      请在 {formatMinute(order.expiresAt).slice(-5)} 前完成支付
    </Aside>
  );

  if (payType === 'alipayWeb' || payType === 'alipayWap')
    return (
      <PayTile amountFen={amountFen} picture={<OpenInBrowser fontSize="large" />}>
        <Button variant="contained" href={url} onClick={() => rememberPayment(orderNo)}>
          前往支付宝付款
        </Button>
        {particulars}
      </PayTile>
    );

  const app = payType === 'wxinNative' ? '微信' : '支付宝';
  return (
    <PayTile
      amountFen={amountFen}
      picture={<QRCodeSVG value={url} size={qrSize} title={`${app}付款二维码`} />}
    >
      {isPhone ? `请用另一部手机的${app}扫码` : `请用${app}扫码支付`}
      {particulars}
    </PayTile>
  );
}
