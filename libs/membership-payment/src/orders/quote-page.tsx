import Print from '@mui/icons-material/PrintOutlined';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { orderStatusLabels, paths } from '@tw/contract';
import { ButtonLink, Empty, QueryState } from '@tw/ui';
import { useSearchParams } from 'react-router';
import { usePayOptions } from '../paying/use-pay-modes';
import { useOrder } from './order-calls';
import { Quotation } from './quotation';

const toOrders = (
  <ButtonLink variant="outlined" to={paths.orders}>
    我的订单
  </ButtonLink>
);

export default function QuotePage() {
  const [params] = useSearchParams();
  const order = useOrder({ orderNo: params.get('id') ?? '' }, { refetchOnMountOrArgChange: true });
  const options = usePayOptions();

  return (
    <QueryState query={order}>
      {(found) => (
        <QueryState query={options}>
          {({ payee }) =>
            found.payType !== 'bankTransfer' || !payee ? (
              <Empty
                title="这个订单没有报价单"
                hint="选择对公转账下单后才会生成报价单。"
                action={toOrders}
              />
            ) : (
              <Box
                sx={{
                  display: 'grid',
                  gridTemplateColumns: 'minmax(0, 1fr)',
                  gap: 2,
                  maxWidth: '40rem',
                  mx: 'auto',
                }}
              >
                <Box
                  sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, displayPrint: 'none' }}
                >
                  {toOrders}
                  <Button variant="contained" startIcon={<Print />} onClick={() => window.print()}>
                    打印或存为 PDF
                  </Button>
                </Box>
                {found.orderStatus !== 'WAIT_BUYER_PAY' && (
                  <Alert severity="info">
                    订单{orderStatusLabels[found.orderStatus]}，请勿再按此报价单汇款。
                  </Alert>
                )}
                <Quotation order={found} payee={payee} />
              </Box>
            )
          }
        </QueryState>
      )}
    </QueryState>
  );
}
