import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { leastForConclusion } from '@tw/charts';
import type { OutputOf } from '@tw/contract';
import {
  orderReport,
  reportKindLabels,
  longestReportTitle,
  previewReport,
  type getReportOffer,
  type ReportSubject,
} from '@tw/contract-reports';
import { useMailNotice, type OnPlaced } from '@tw/file-screens';
import { useTracking } from '@tw/tracking';
import { Empty, Panel, QueryState } from '@tw/ui';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import { formatCount, formatPrice } from '@tw/vocabulary';
import type { SyntheticEvent } from 'react';

const { useQuery: usePreview } = endpoint(previewReport).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});
const order = endpoint(orderReport).action(['Reports', 'Orders']);

// `crypto.randomUUID` is missing where the site is served over plain HTTP.
const newRequestKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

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
  const track = useTracking();
  const { email, mailFields } = useMailNotice(offer.mailOffered);
  const form = useForm({
    action: order,
    initial: { requestKey: newRequestKey(), title: '' },
    toInput: ({ requestKey, title }) => ({
      requestKey,
      subject,
      title: title.trim() || undefined,
      email: email ?? null,
    }),
    onDone(placed) {
      // Only now, so that trying again after a lost reply is not charged twice.
      form.set('requestKey', newRequestKey());
      onPlaced(placed);
    },
  });

  function submit(event: SyntheticEvent) {
    track.report(reportKindLabels[subject.kind], '生成报告');
    form.submit(event);
  }

  const actions = (
    <>
      <Button variant="contained" loading={form.busy} onClick={submit}>
        {offer.leftThisMonth + offer.boughtLeft > 0 ? '生成报告' : '付款并生成'}
      </Button>
      <Typography color="textSecondary">{describeCost(offer)}</Typography>
    </>
  );
  return (
    <Box sx={{ maxWidth: '28rem' }}>
      <Form form={form} ignoresEnter actions={actions}>
        <Typography>
          {preview.title}，依据已收录的 {formatCount(preview.notices)} 条公告。
        </Typography>
        {preview.notices < leastForConclusion && (
          <Alert severity="warning">公告太少，报告只会列出数字，不作结论。</Alert>
        )}
        <TextInput
          label="自定义封面标题（选填）"
          maxLength={longestReportTitle}
          {...form.bind('title')}
        />
        {mailFields}
      </Form>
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
