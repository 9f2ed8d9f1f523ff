import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Link from '@mui/material/Link';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Typography from '@mui/material/Typography';
import type { ExportFormat } from '@tw/contract';
import { formatCount, formatPrice } from '@tw/ui';
import { useOrderForm, type OrderFormOptions } from './use-order-form';

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 };

export function OrderForm({ stale, ...options }: OrderFormOptions & { stale: boolean }) {
  const { quotaLeft, boughtLeft, rowPriceFen, mailOffered } = options.draft;
  const form = useOrderForm(options);
  const { toBuy, priceFen } = form.charge;
  const covered = quotaLeft + boughtLeft;

  return (
    <Box sx={{ ...row, justifyContent: 'space-between', p: 2 }}>
      <Box sx={row}>
        <TextField
          label="导出前多少条"
          value={form.rowsText}
          onChange={({ target }) => form.typeRows(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ width: '7rem' }}
        />
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label="文件格式"
          value={form.format}
          onChange={(_event, format: ExportFormat | null) => format && form.setFormat(format)}
        >
          <ToggleButton value="xlsx">Excel</ToggleButton>
          <ToggleButton value="csv">CSV</ToggleButton>
        </ToggleButtonGroup>
        {mailOffered && (
          <FormControlLabel
            label="完成后发邮件"
            control={
              <Checkbox checked={form.mailed} onChange={(_event, on) => form.setMailed(on)} />
            }
          />
        )}
        {form.mailed && (
          <TextField
            label="邮箱"
            type="email"
            value={form.email}
            onChange={({ target }) => form.setTypedEmail(target.value)}
            sx={{ width: '13rem' }}
          />
        )}
      </Box>

      <Box sx={row}>
        <Typography role="status" color="text.secondary">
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
          onClick={form.submit}
        >
          {toBuy > 0 ? `支付 ${formatPrice(priceFen)} 并导出` : `导出 ${formatCount(form.rows)} 条`}
        </Button>
      </Box>
    </Box>
  );
}
