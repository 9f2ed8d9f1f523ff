import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import Science from '@mui/icons-material/ScienceOutlined';
import Button from '@mui/material/Button';
import { failureMessage, toast } from '@tw/api';
import { Aside } from '@tw/ui';
import { useTransition } from 'react';
import { PayTile } from './pay-tile';

const modes = {
  bankTransfer: {
    Icon: AccountBalance,
    action: '生成报价单',
    note: '报价单可打印，附收款账户。财务确认到账后开通。',
  },
  mock: { Icon: Science, action: '确认模拟支付', note: '仅演示环境可用，不会扣款。' },
};

interface Props {
  payType: keyof typeof modes;
  amountFen: number;
  onOrder: () => Promise<void>;
}

/** These orders have consequences of their own, so they wait for a click. */
export function OfflinePayment({ payType, amountFen, onOrder }: Props) {
  const { Icon, action, note } = modes[payType];
  const [isOrdering, startOrdering] = useTransition();
  const order = () =>
    startOrdering(() => onOrder().catch((error: unknown) => toast.error(failureMessage(error))));

  return (
    <PayTile amountFen={amountFen} picture={<Icon fontSize="large" />}>
      <Button variant="contained" loading={isOrdering} onClick={order}>
        {action}
      </Button>
      <Aside>{note}</Aside>
    </PayTile>
  );
}
