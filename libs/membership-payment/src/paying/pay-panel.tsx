import Place from '@mui/icons-material/PlaceOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { useAppDispatch, viewerChanged } from '@tw/api';
import { payTypeLabels, quotePath, type OrderView, type PayType } from '@tw/contract';
import { QueryState, Toggles, useBrand } from '@tw/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { OrderResult } from '../overlay/purchase-slice';
import { forgetPayment } from '../overlay/stored-payment';
import { OfflinePayment } from './offline-payment';
import { OnlinePayment } from './online-payment';
import { PayTile } from './pay-tile';
import { payModesFor, useIsPhone, usePayOptions } from './use-pay-modes';
import { usePlacedOrder, type PlaceOrder } from './use-placed-order';

interface Props {
  /** Names what is being bought; a change of it needs a new order. */
  goods: string;
  amountFen: number;
  /** What the buyer has yet to choose before there can be an order. */
  missing?: string;
  preferred?: PayType | null;
  /** The order that the buyer has come with. */
  first?: string;
  place: PlaceOrder;
  onPaid: (order: OrderResult) => void;
  /** The order came back paid: a mock payment, or a code that was paid just before a switch or leaving. */
  onPaidAtOnce: (order: OrderView) => void;
  /** The buyer is being taken to another page. */
  onLeave?: () => void;
}

const isOffline = (mode: PayType | undefined) => mode === 'mock' || mode === 'bankTransfer';

export function PayPanel(props: Props) {
  const { goods, amountFen, missing, preferred, first, place, onPaid, onPaidAtOnce, onLeave } =
    props;
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { phone } = useBrand();
  const options = usePayOptions();
  const modes = payModesFor(options.data?.payTypes ?? [], useIsPhone());
  const [chosen, setChosen] = useState(preferred);
  const mode = modes.find((offered) => offered === chosen) ?? modes.at(0);
  const { placing, placeNext, renew, settle } = usePlacedOrder({
    goods,
    place,
    first,
    onPaidUnseen: onPaidAtOnce,
    payType: missing || isOffline(mode) ? undefined : mode,
  });

  function finish(order: OrderResult) {
    settle();
    forgetPayment();
    dispatch(viewerChanged());
    onPaid(order);
  }

  async function orderOffline(payType: PayType) {
    const order = await placeNext(payType);
    if (order.paidAt !== null) return onPaidAtOnce(order);
    onLeave?.();
    await navigate(quotePath(order.orderNo));
  }

  function payment(payType: PayType) {
    if (missing)
      return (
        <PayTile amountFen={amountFen} picture={<Place fontSize="large" />}>
          {missing}
        </PayTile>
      );
    return isOffline(payType) ? (
      <OfflinePayment
        payType={payType}
        amountFen={amountFen}
        onOrder={() => orderOffline(payType)}
      />
    ) : (
      <OnlinePayment placing={placing} amountFen={amountFen} onPaid={finish} onRenew={renew} />
    );
  }

  return (
    <QueryState query={options}>
      {() =>
        mode ? (
          <Box sx={{ display: 'grid', gap: 1.5, alignContent: 'start' }}>
            <Toggles
              label="支付方式"
              choices={Object.fromEntries(
                modes.map((offered) => [offered, payTypeLabels[offered]]),
              )}
              value={mode}
              onChange={setChosen}
              sx={{ flexWrap: 'wrap', rowGap: 0.5 }}
            />
            {payment(mode)}
          </Box>
        ) : (
          <Alert severity="info">暂未开通在线购买，请致电 {phone} 办理。</Alert>
        )
      }
    </QueryState>
  );
}
