import { endpoint, toast } from '@tw/api';
import { cancelOrder, type OrderView } from '@tw/contract';
import { FormDialog } from '@tw/ui/forms';
import CheckoutDialog from '../paying/checkout-dialog';
import { InvoiceDialog } from './invoice-dialog';
import type { OrderAction } from './order-row';

const cancel = endpoint(cancelOrder).action(['Orders']);

interface Props {
  action: OrderAction;
  order: OrderView;
  /** Fills a new invoice request. */
  lastInvoice: OrderView['invoice'] | undefined;
  onClose: () => void;
}

export function OrderDialog({ action, order, lastInvoice, onClose }: Props) {
  const { orderNo } = order;

  function paid() {
    toast.success('支付成功');
    onClose();
  }

  if (action === 'pay') return <CheckoutDialog orderNo={orderNo} onPaid={paid} onClose={onClose} />;
  if (action === 'invoice')
    return <InvoiceDialog order={order} earlier={order.invoice ?? lastInvoice} onClose={onClose} />;
  return (
    <FormDialog
      title="提示"
      done="订单已取消"
      action={cancel}
      initial={{ orderNo }}
      onClose={onClose}
    >
      确定取消“{order.title}”的订单吗？
      {order.payType === 'bankTransfer' && '如果已经汇款，请不要取消。'}
    </FormDialog>
  );
}
