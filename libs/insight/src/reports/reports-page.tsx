import Button from '@mui/material/Button';
import { endpoint, useDownload } from '@tw/api';
import {
  downloadSampleReport,
  getReportOffer,
  reportKindLabels,
  type ReportKind,
  type ReportSubject,
} from '@tw/contract-reports';
import { useCheckout } from '@tw/file-screens';
import { useTracking } from '@tw/tracking';
import { Locked, PageLayout, Panel, QueryState, useRight } from '@tw/ui';
import type { ReactNode } from 'react';
import { OrderPanel } from './order-panel';
import { ReportsPanel } from './reports-panel';

const { useQuery: useOffer } = endpoint(getReportOffer).query({ provides: ['Reports', 'Orders'] });

interface Props {
  kind: ReportKind;
  subject: ReportSubject | null;
  /** The controls that choose the subject. */
  children: ReactNode;
}

export function ReportsPage({ kind, subject, children }: Props) {
  const title = reportKindLabels[kind];
  const track = useTracking();
  const permitted = useRight('reports');
  const offer = useOffer(undefined, { refetchOnMountOrArgChange: true });
  const [downloadSample, sampling] = useDownload(downloadSampleReport);
  const { onPlaced, checkout } = useCheckout('已开始生成，完成后可在下方下载');
  const chapters = offer.data?.kinds.find((offered) => offered.kind === kind)?.chapters;

  function onSample() {
    track.report(title, '下载样例');
    downloadSample({ kind });
  }

  return (
    <PageLayout
      title={title}
      description={chapters && `带图表的 PDF，内容有：${chapters.join('、')}。`}
      actions={
        <Button variant="outlined" loading={sampling.isLoading} onClick={onSample}>
          下载样例
        </Button>
      }
    >
      {permitted ? (
        <>
          {children}
          <QueryState query={offer}>
            {(terms) =>
              subject && <OrderPanel subject={subject} offer={terms} onPlaced={onPlaced} />
            }
          </QueryState>
        </>
      ) : (
        <Panel>
          <Locked lacking="reports" />
        </Panel>
      )}
      <ReportsPanel kind={kind} onPlaced={onPlaced} />
      {checkout}
    </PageLayout>
  );
}
