import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useMailNotice } from '@tw/file-screens';
import { Inline, Toggles } from '@tw/ui';
import { formatCount, formatPrice } from '@tw/vocabulary';
import { useOrderForm, type OrderFormOptions } from './use-order-form';

export function OrderForm({ stale, ...options }: OrderFormOptions & { stale: boolean }) {
  const { quotaLeft, boughtLeft, rowPriceFen, mailOffered } = options.draft;
  const form = useOrderForm(options);
  const { email, mailFields } = useMailNotice(mailOffered);
  const { toBuy, priceFen } = form.charge;
  const covered = quotaLeft + boughtLeft;

  return (
    <Inline
      sx={{ gap: 1.5, justifyContent: 'space-between', p: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Inline sx={{ gap: 1.5 }}>
        <TextField
          label="导出前多少条"
          value={form.rowsText}
          onChange={({ target }) => form.typeRows(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ width: '7rem' }}
        />
        <Toggles
          label="文件格式"
          choices={{ xlsx: 'Excel', csv: 'CSV' }}
          value={form.format}
          onChange={form.setFormat}
        />
        {mailFields}
      </Inline>

      <Inline sx={{ gap: 1.5 }}>
        <Typography role="status" color="textSecondary">
          今日额度剩余 {formatCount(quotaLeft)} 条
          {boughtLeft > 0 && `，已购 ${formatCount(boughtLeft)} 条`}
          {toBuy > 0
            ? `；超出 ${formatCount(toBuy)} 条，每条 ${formatPrice(rowPriceFen)}`
            : '，本次无需付费'}
        </Typography>
        {toBuy > 0 && covered > 0 && (
          <Link component="button" onClick={() => form.typeRows(String(covered))}>
            只导出前 {formatCount(covered)} 条
          </Link>
        )}
        <Button
          variant="contained"
          disabled={stale || form.rows === 0}
          loading={form.placing}
          onClick={() => form.submit(email)}
        >
          {toBuy > 0 ? `支付 ${formatPrice(priceFen)} 并导出` : `导出 ${formatCount(form.rows)} 条`}
        </Button>
      </Inline>
    </Inline>
  );
}
