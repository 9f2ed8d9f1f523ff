import ErrorOutline from '@mui/icons-material/ErrorOutlineOutlined';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { failureMessage } from '@tw/api';
import type { OrderResult } from '../overlay/purchase-slice';
import { OpenOrder } from './open-order';
import { PayTile } from './pay-tile';
import type { Placing } from './use-placed-order';

interface Props {
  placing: Placing;
  amountFen: number;
  onPaid: (order: OrderResult) => void;
  onRenew: () => void;
}

export function OnlinePayment({ placing, amountFen, onPaid, onRenew }: Props) {
  if (placing.status === 'placed')
    return <OpenOrder order={placing.order} onPaid={onPaid} onRenew={onRenew} />;

  if (placing.status === 'failed')
    return (
      <PayTile amountFen={amountFen} picture={<ErrorOutline fontSize="large" />}>
        {failureMessage(placing.error)}
        <Button variant="outlined" onClick={onRenew}>
          重试
        </Button>
      </PayTile>
    );

  return (
    <PayTile
      amountFen={amountFen}
      picture={<CircularProgress size={28} aria-label="正在生成订单" />}
    >
      正在生成订单…
    </PayTile>
  );
}
