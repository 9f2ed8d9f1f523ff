import { toast } from '@tw/api';
import type { OrderView } from '@tw/contract';
import { ConfirmDialog } from '@tw/ui';
import CheckoutDialog from '../paying/checkout-dialog';
import { InvoiceDialog } from './invoice-dialog';
import { useCancelOrder } from './order-calls';
import type { OrderAction } from './order-row';

interface Props {
  action: OrderAction;
  order: OrderView;
  /** Fills a new invoice request. */
  lastInvoice: OrderView['invoice'] | undefined;
  onClose: () => void;
}

export function OrderDialog({ action, order, lastInvoice, onClose }: Props) {
  const [cancelOrder, { isLoading }] = useCancelOrder();
  const { orderNo } = order;

  function paid() {
    toast.success('支付成功');
    onClose();
  }

  async function cancel() {
    if ((await cancelOrder({ orderNo })).data) toast.success('订单已取消');
    onClose();
  }

  if (action === 'pay') return <CheckoutDialog orderNo={orderNo} onPaid={paid} onClose={onClose} />;
  if (action === 'invoice')
    return <InvoiceDialog order={order} earlier={order.invoice ?? lastInvoice} onClose={onClose} />;
  return (
    <ConfirmDialog open busy={isLoading} onConfirm={cancel} onCancel={onClose}>
      确定取消“{order.title}”的订单吗？
      {order.payType === 'bankTransfer' && '如果已经汇款，请不要取消。'}
    </ConfirmDialog>
  );
}
