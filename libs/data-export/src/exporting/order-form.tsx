import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import type { ExportField, ExportFormat } from '@tw/contract';
import { exportCharge, maxExportRows, placeExport, type ExportDraft } from '@tw/contract-exports';
import { type OnPlaced, useMailNotice } from '@tw/file-screens';
import { Inline, Toggles } from '@tw/ui';
import { useForm, FormFailure } from '@tw/ui/forms';
import { formatCount, formatPrice } from '@tw/vocabulary';

const place = endpoint(placeExport).action(['Exports', 'Quotas', 'Orders']);

interface Props {
  draft: ExportDraft;
  fields: ExportField[];
  stale: boolean;
  onPlaced: OnPlaced;
}

export function OrderForm({ draft, fields, stale, onPlaced }: Props) {
  const { id, total, quotaLeft, boughtLeft, rowPriceFen, mailOffered } = draft;
  const { email, mailFields } = useMailNotice(mailOffered);
  const rowsOf = (typed: string | null) => Math.min(total, maxExportRows, Number(typed ?? total));
  const form = useForm({
    action: place,
    initial: { typed: null as string | null, format: 'xlsx' as ExportFormat },
    toInput: ({ typed, format }) => ({ id, rows: rowsOf(typed), fields, format, email }),
    onDone: onPlaced,
  });
  const rows = rowsOf(form.values.typed);
  const { toBuy, priceFen } = exportCharge(rows, draft);
  const covered = quotaLeft + boughtLeft;
  const typeRows = (text: string) => form.set('typed', text.normalize('NFKC').replace(/\D/g, ''));

  return (
    <Inline
      sx={{ gap: 1.5, justifyContent: 'space-between', p: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Inline sx={{ gap: 1.5 }}>
        <TextField
          label="导出前多少条"
          value={form.values.typed === '' ? '' : rows}
          onChange={({ target }) => typeRows(target.value)}
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          sx={{ width: '7rem' }}
        />
        <Toggles
          label="文件格式"
          choices={{ xlsx: 'Excel', csv: 'CSV' }}
          value={form.values.format}
          onChange={form.bind('format').onChange}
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
          <Link component="button" onClick={() => typeRows(String(covered))}>
            只导出前 {formatCount(covered)} 条
          </Link>
        )}
        <Button
          variant="contained"
          disabled={stale || rows === 0}
          loading={form.busy}
          onClick={form.submit}
        >
          {toBuy > 0 ? `支付 ${formatPrice(priceFen)} 并导出` : `导出 ${formatCount(rows)} 条`}
        </Button>
      </Inline>
      <FormFailure>{form.failure}</FormFailure>
    </Inline>
  );
}
