import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Typography from '@mui/material/Typography';
import type { getPayOptions, OrderView, OutputOf } from '@tw/contract';
import { Aside, formatDay, formatMinute, Particulars, useBrand, useViewer } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { PayTips } from '../paying/pay-tips';

interface Props {
  order: OrderView;
  payee: NonNullable<OutputOf<typeof getPayOptions>['payee']>;
}

export function Quotation({ order, payee }: Props) {
  const brand = useBrand();
  const { company, user } = useViewer();
  const price = formatPrice(order.amountFen);

  return (
    <Paper
      component="article"
      variant="outlined"
      sx={{ display: 'grid', gap: 3, p: { xs: 2, sm: 5 }, '@media print': { border: 0 } }}
    >
      <Box sx={{ pb: 2, borderBottom: 2, textAlign: 'center' }}>
        <Typography variant="h4" component="h1">
          报价单
        </Typography>
        <Typography sx={{ color: 'text.secondary' }}>{brand.name}</Typography>
      </Box>
      <Particulars
        of={{
          订单号: order.orderNo,
          采购单位: company.name,
          会员账号: user.phone,
          报价日期: formatDay(order.createdAt),
          有效期至: formatMinute(order.expiresAt),
        }}
      />
      <Table>
        <TableHead>
          <TableRow>
            <TableCell>服务</TableCell>
            <TableCell>内容</TableCell>
            <TableCell align="right">金额（人民币）</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          <TableRow>
            <TableCell>{order.title}</TableCell>
            <TableCell>{order.description}</TableCell>
            <TableCell align="right">{price}</TableCell>
          </TableRow>
          <TableRow sx={{ '& td': { fontWeight: 600 } }}>
            <TableCell colSpan={2}>合计</TableCell>
            <TableCell align="right">{price}</TableCell>
          </TableRow>
        </TableBody>
      </Table>
      <section>
        <Typography variant="h2" sx={{ mb: 1.5 }}>
          收款账户
        </Typography>
        <Particulars
          of={{
            户名: payee.name,
            开户银行: payee.bank,
            账号: payee.accountNo,
            汇款附言: <strong>{order.orderNo}</strong>,
          }}
        />
      </section>
      <div>
        <Aside>请按合计金额一次汇足，并在附言中写明订单号。财务确认到账后开通。</Aside>
        <PayTips />
      </div>
    </Paper>
  );
}
