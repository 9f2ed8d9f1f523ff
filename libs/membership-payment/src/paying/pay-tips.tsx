import Typography from '@mui/material/Typography';
import { useBrand } from '@tw/ui';

export function PayTips() {
  const { phone, landLine } = useBrand();
  return (
    <Typography variant="caption" component="p" sx={{ color: 'text.secondary' }}>
      支付后可在“我的订单”申请发票，也可致电客服{' '}
      <span style={{ display: 'inline-block' }}>
        {[phone, landLine].filter(Boolean).join('、')}。
      </span>
    </Typography>
  );
}
