import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { leastForConclusion } from '@tw/charts';
import type { OutputOf } from '@tw/contract';
import {
  longestReportTitle,
  previewReport,
  type getReportOffer,
  type ReportSubject,
} from '@tw/contract-reports';
import { useMailNotice, type OnPlaced } from '@tw/file-screens';
import { Empty, Inline, Panel, QueryState } from '@tw/ui';
import { formatCount, formatPrice } from '@tw/vocabulary';
import { useReportOrder } from './use-report-order';

const { useQuery: usePreview } = endpoint(previewReport).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

interface Props {
  subject: ReportSubject;
  offer: OutputOf<typeof getReportOffer>;
  onPlaced: OnPlaced;
}

function describeCost({ perMonth, leftThisMonth, boughtLeft, priceFen }: Props['offer']) {
  if (leftThisMonth > 0) return `使用本月额度：共 ${perMonth} 份，还剩 ${leftThisMonth} 份。`;
  if (boughtLeft > 0) return `使用已购买的报告：还剩 ${boughtLeft} 份。`;
  return `本月已没有额度，每份 ${formatPrice(priceFen)}。`;
}

function OrderForm({
  subject,
  offer,
  onPlaced,
  preview,
}: Props & { preview: OutputOf<typeof previewReport> }) {
  const order = useReportOrder(subject, onPlaced);
  const { email, mailFields } = useMailNotice(offer.mailOffered);
  const covered = offer.leftThisMonth + offer.boughtLeft > 0;
  return (
    <Box sx={{ display: 'grid', gap: 2, maxWidth: '28rem' }}>
      <Typography>
        {preview.title}，依据已收录的 {formatCount(preview.notices)} 条公告。
      </Typography>
      {preview.notices < leastForConclusion && (
        <Alert severity="warning">公告太少，报告只会列出数字，不作结论。</Alert>
      )}
      <TextField
        label="自定义封面标题（选填）"
        value={order.title}
        onChange={({ target }) => order.setTitle(target.value)}
        slotProps={{ htmlInput: { maxLength: longestReportTitle } }}
      />
      {mailFields}
      <Inline sx={{ gap: 1.5 }}>
        <Button variant="contained" loading={order.placing} onClick={() => order.submit(email)}>
          {covered ? '生成报告' : '付款并生成'}
        </Button>
        <Typography color="textSecondary">{describeCost(offer)}</Typography>
      </Inline>
    </Box>
  );
}

export function OrderPanel(props: Props) {
  const previewed = usePreview({ subject: props.subject });
  return (
    <Panel title="新报告">
      {/* The count of the last subject must not stand under the conditions of the next. */}
      <QueryState query={{ ...previewed, data: previewed.currentData }}>
        {(preview) =>
          preview.notices === 0 ? (
            <Empty title="没有可分析的公告" hint="请换一家企业，或放宽条件。" />
          ) : (
            <OrderForm key={JSON.stringify(props.subject)} {...props} preview={preview} />
          )
        }
      </QueryState>
    </Panel>
  );
}
