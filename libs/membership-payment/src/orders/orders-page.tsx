import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { orderStatusLabels, type OrderView } from '@tw/contract';
import {
  Empty,
  PageLayout,
  Pager,
  Panel,
  QueryState,
  useListFilters,
  useViewer,
  ViewTabs,
} from '@tw/ui';
import { useState } from 'react';
import { PayTips } from '../paying/pay-tips';
import { LevelPanel } from '../periods/level-panel';
import { useOrders } from './order-calls';
import { OrderDialog } from './order-dialog';
import { OrderRow, type OrderAction } from './order-row';

const statuses = ['WAIT_BUYER_PAY', 'TRADE_SUCCESS', 'TRADE_CLOSED', 'REFUNDED'] as const;
const views: Record<string, string> = {
  '': '全部',
  ...Object.fromEntries(statuses.map((status) => [status, orderStatusLabels[status]])),
};

export default function OrdersPage() {
  const dispatch = useAppDispatch();
  const { level } = useViewer();
  const { filters, setFilter, page, size, onPage } = useListFilters('status');
  const orderStatus = statuses.find((status) => status === filters.status);
  const query = useOrders({ orderStatus, page, size }, { refetchOnMountOrArgChange: true });
  const [acting, setActing] = useState<{ action: OrderAction; order: OrderView }>();

  const buy = (variant: 'contained' | 'outlined') => (
    <Button variant={variant} onClick={() => dispatch(upgradeNeeded())}>
      {level.rank === 0 ? '开通会员' : '续费/升级'}
    </Button>
  );

  return (
    <PageLayout title="我的订单" actions={buy('contained')}>
      <LevelPanel />
      <Panel flush>
        <ViewTabs
          label="订单状态"
          value={orderStatus ?? ''}
          unruled
          choices={views}
          onChange={(status) => setFilter('status', status)}
        />
        <QueryState query={query}>
          {({ total, items }) => (
            <>
              {items.length === 0 ? (
                <Empty
                  title={orderStatus ? `没有${orderStatusLabels[orderStatus]}的订单` : '还没有订单'}
                  hint="购买会员后，可在这里查看订单、申请发票。"
                  action={buy('outlined')}
                />
              ) : (
                <Box component="ul" aria-label="订单" sx={{ m: 0, p: 0 }}>
                  {items.map((order) => (
                    <OrderRow
                      key={order.orderNo}
                      order={order}
                      onAction={(action) => setActing({ action, order })}
                    />
                  ))}
                </Box>
              )}
              <Pager total={total} size={size} page={page} onChange={onPage} />
            </>
          )}
        </QueryState>
      </Panel>
      <PayTips />
      {acting && (
        <OrderDialog
          {...acting}
          lastInvoice={query.data?.items.find(({ invoice }) => invoice)?.invoice}
          onClose={() => setActing(undefined)}
        />
      )}
    </PageLayout>
  );
}
