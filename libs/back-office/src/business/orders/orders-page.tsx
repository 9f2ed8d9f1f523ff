import {
  listBrandOrders,
  orderStatus,
  orderStatusLabels,
  payType,
  payTypeLabels,
  type BrandOrder,
  type OrderStatus,
} from '@tw/contract';
import {
  Aside,
  ChoiceFilter,
  FilterBar,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  SearchFilter,
  StatusChip,
  useListFilters,
  type Column,
  type Tone,
} from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { MemberLink } from '../member-link';
import { OrderActions } from './order-actions';
import { ReconciliationPanel } from './reconciliation-panel';

const useOrders = staffQuery(listBrandOrders);

const tones: Record<OrderStatus, Tone> = {
  WAIT_BUYER_PAY: 'waiting',
  DELIVERING: 'waiting',
  TRADE_SUCCESS: 'good',
  TRADE_CLOSED: 'plain',
  REFUNDING: 'waiting',
  REFUNDED: 'bad',
};

const columns: Column<BrandOrder>[] = [
  {
    title: '订单',
    cell: ({ orderNo, createdAt }) => (
      <>
        {orderNo}
        <Aside>{formatMinute(createdAt)}</Aside>
      </>
    ),
  },
  {
    title: '会员',
    wraps: true,
    cell: ({ accountId, buyer }) => (
      <MemberLink userId={accountId} phone={buyer.phone} aside={buyer.companyName} />
    ),
  },
  {
    title: '内容',
    wraps: true,
    cell: ({ title, description }) => (
      <>
        {title}
        <Aside>{description}</Aside>
      </>
    ),
  },
  {
    title: '金额',
    align: 'right',
    cell: (order) => (
      <>
        {formatPrice(order.amountFen)}
        <Aside>{order.payType && payTypeLabels[order.payType]}</Aside>
      </>
    ),
  },
  {
    title: '状态',
    wraps: true,
    cell: ({ orderStatus: status, refundFen, invoice, trouble }) => (
      <>
        <StatusChip label={orderStatusLabels[status]} tone={trouble ? 'bad' : tones[status]} />
        {trouble && <Aside>{trouble}</Aside>}
        {refundFen !== null && <Aside>退 {formatPrice(refundFen)}</Aside>}
        {invoice?.invoiceNo && <Aside>发票 {invoice.invoiceNo}</Aside>}
      </>
    ),
  },
  { title: '操作', align: 'right', cell: (order) => <OrderActions order={order} /> },
];

export default function OrdersPage() {
  const { filters, bind, ...paging } = useListFilters('search', 'due', 'status', 'payType');
  const orders = useOrders({
    page: paging.page,
    search: filters.search,
    orderStatus: filters.due ? undefined : orderStatus.safeParse(filters.status).data,
    payType: filters.due ? undefined : payType.safeParse(filters.payType).data,
    ...(filters.due === 'transfer' && { orderStatus: 'WAIT_BUYER_PAY', payType: 'bankTransfer' }),
    ...(filters.due === 'invoice' && { awaitingInvoice: true }),
    ...(filters.due === 'trouble' && { troubled: true }),
  });
  const empty = Object.values(filters).some(Boolean)
    ? { title: '没有符合条件的订单', hint: '放宽条件再试试。' }
    : { title: '还没有订单', hint: '会员购买等级或导出数据后，订单会出现在这里。' };

  return (
    <PageLayout title="订单与对账">
      <Panel flush>
        <FilterBar>
          <SearchFilter label="订单号或会员手机号" {...bind('search')} />
          <ChoiceFilter
            label="待办"
            choices={{
              transfer: '待确认的转账',
              invoice: '待开具的发票',
              trouble: '受阻的退款和开通',
            }}
            {...bind('due')}
          />
          {!filters.due && (
            <>
              <ChoiceFilter label="状态" choices={orderStatusLabels} {...bind('status')} />
              <ChoiceFilter label="支付方式" choices={payTypeLabels} {...bind('payType')} />
            </>
          )}
        </FilterBar>
        <PagedTable
          label="订单"
          query={orders}
          paging={paging}
          columns={columns}
          rowKey={({ orderNo }) => orderNo}
          empty={empty}
        />
      </Panel>
      <ReconciliationPanel />
    </PageLayout>
  );
}
