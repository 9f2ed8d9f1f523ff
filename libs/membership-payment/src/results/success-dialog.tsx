import CheckCircle from '@mui/icons-material/CheckCircle';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { formatDay, Particulars } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import type { OrderResult } from '../overlay/purchase-slice';
import { PayTips } from '../paying/pay-tips';

interface Props {
  title: string;
  order: OrderResult;
  onAcknowledge: () => void;
  onClose: () => void;
}

export function SuccessDialog({ title, order, onAcknowledge, onClose }: Props) {
  const { startTime, endTime } = order;
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <CheckCircle color="success" sx={{ mt: 4, mx: 'auto', fontSize: '2.6rem' }} />
      <DialogTitle variant="h5" sx={{ pt: 1, textAlign: 'center' }}>
        {title}
      </DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2, pb: 3 }}>
        <Box sx={{ p: 2, borderRadius: 1.5, bgcolor: 'background.default' }}>
          <Particulars
            of={{
              已购买: `${order.title} · ${order.description}`,
              服务期限: startTime && endTime && `${formatDay(startTime)} 至 ${formatDay(endTime)}`,
              实付金额: formatPrice(order.amountFen),
              订单号: order.orderNo,
            }}
          />
        </Box>
        <PayTips />
        <Button variant="contained" size="medium" autoFocus onClick={onAcknowledge}>
          我知道了
        </Button>
      </DialogContent>
    </Dialog>
  );
}
