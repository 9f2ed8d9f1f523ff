import { Aside, useBrand } from '@tw/ui';

export function PayTips() {
  const { phone, landLine } = useBrand();
  return (
    <Aside>
      已支付的订单可在“我的订单”中申请发票，也可致电客服{' '}
      <span style={{ display: 'inline-block' }}>
        {[phone, landLine].filter(Boolean).join('、')}。
      </span>
    </Aside>
  );
}
