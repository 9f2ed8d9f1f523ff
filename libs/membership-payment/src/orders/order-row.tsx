import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  orderStatusLabels,
  payTypeLabels,
  quotePath,
  type OrderStatus,
  type OrderView,
} from '@tw/contract';
import { Aside, ButtonLink, formatMinute, StatusChip, type Tone } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';

export type OrderAction = 'pay' | 'cancel' | 'invoice';

interface Props {
  order: OrderView;
  onAction: (action: OrderAction) => void;
}

const tones: Partial<Record<OrderStatus, Tone>> = {
  WAIT_BUYER_PAY: 'waiting',
  DELIVERING: 'waiting',
  TRADE_SUCCESS: 'good',
  REFUNDING: 'waiting',
};

function statusNote({ orderStatus, expiresAt, refundFen, invoice }: OrderView) {
  if (orderStatus === 'WAIT_BUYER_PAY') return `${formatMinute(expiresAt).slice(5)} 前有效`;
  if (refundFen !== null) return `退款 ${formatPrice(refundFen)}`;
  return invoice && (invoice.invoiceNo ? `发票号 ${invoice.invoiceNo}` : '发票申请中');
}

function Actions({ order: { orderNo, orderStatus, payType, invoice }, onAction }: Props) {
  if (orderStatus === 'WAIT_BUYER_PAY')
    return (
      <>
        <Button color="secondary" onClick={() => onAction('cancel')}>
          取消订单
        </Button>
        {payType === 'bankTransfer' ? (
          <ButtonLink variant="outlined" to={quotePath(orderNo)}>
            查看报价单
          </ButtonLink>
        ) : (
          <Button variant="contained" onClick={() => onAction('pay')}>
            继续支付
          </Button>
        )}
      </>
    );
  if (orderStatus !== 'TRADE_SUCCESS' || invoice?.invoiceNo) return null;
  return (
    <Button variant="outlined" onClick={() => onAction('invoice')}>
      {invoice ? '修改发票信息' : '申请发票'}
    </Button>
  );
}

export function OrderRow({ order, onAction }: Props) {
  const { orderStatus, payType } = order;
  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: 'minmax(0, 1fr) auto auto',
          md: 'minmax(0, 1fr) 6rem 11rem 9.5rem',
        },
        alignItems: 'center',
        columnGap: { xs: 1, md: 4 },
        overflowWrap: 'anywhere',
        rowGap: 1,
        px: 2,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ gridColumn: { xs: 'span 2', md: 'auto' } }}>
        <Typography variant="subtitle2">
          {order.title}
          <Box component="span" sx={{ ml: 1, fontWeight: 400, color: 'text.secondary' }}>
            {order.description}
          </Box>
        </Typography>
        <Aside>
          订单号 {order.orderNo}{' '}
          <Box component="span" sx={{ display: { xs: 'block', sm: 'inline' }, ml: { sm: 1 } }}>
            {formatMinute(order.createdAt)}
          </Box>
        </Aside>
      </Box>
      <Box sx={{ textAlign: 'right' }}>
        <Typography variant="subtitle2">{formatPrice(order.amountFen)}</Typography>
        <Aside>{payType && payTypeLabels[payType]}</Aside>
      </Box>
      <div>
        <StatusChip label={orderStatusLabels[orderStatus]} tone={tones[orderStatus]} />
        <Aside>{statusNote(order)}</Aside>
      </div>
      <Box
        sx={{
          gridColumn: { xs: 'span 2', md: 'auto' },
          display: 'flex',
          justifyContent: 'flex-end',
          gap: 0.5,
        }}
      >
        <Actions order={order} onAction={onAction} />
      </Box>
    </Box>
  );
}
