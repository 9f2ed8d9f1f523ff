import { useSend } from '@tw/api';
import { cleanUserInfo } from '@tw/contract';
import { useNavigate } from 'react-router';
import type { OrderResult } from '../overlay/purchase-slice';
import { SuccessDialog } from './success-dialog';

interface Props {
  order: OrderResult;
  onClose: () => void;
}

export default function PaySuccessDialog({ order, onClose }: Props) {
  const send = useSend();
  const navigate = useNavigate();

  function reload() {
    const again = () => {
      onClose();
      return navigate(0);
    };
    void send(cleanUserInfo, undefined, { quiet: true }).then(again, again);
  }

  return <SuccessDialog title="支付成功" order={order} onAcknowledge={reload} onClose={onClose} />;
}
